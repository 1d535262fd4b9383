package readbench.core.store;

import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import readbench.core.Causes;
import readbench.core.UsageException;
import readbench.report.analysis.Analysis;
import readbench.report.format.Format;
import readbench.report.store.ResultsFile;

/** Where one command's results go. */
public record OutputFolder(Path path) {
    private static final String RESULTS = "results.json";
    private static final String SUMMARY = "summary.md";
    private static final String REPORT = "report.html";

    /** A folder that can be written and holds no results. Nothing is created yet. */
    public static OutputFolder choose(Optional<Path> asked) {
        OutputFolder folder = new OutputFolder(
                asked.orElseGet(OutputFolder::dated).toAbsolutePath().normalize());
        Path existing = folder.path;
        while (!Files.exists(existing, LinkOption.NOFOLLOW_LINKS)) {
            existing = Objects.requireNonNull(existing.getParent());
        }
        if (!Files.isDirectory(existing)) {
            throw new UsageException("cannot write results to " + folder.path + ": " + existing
                    + " is not a folder; choose another --out");
        }
        if (!Files.isWritable(existing)) {
            throw new UsageException("cannot write results to " + folder.path + ": " + existing
                    + " is not writable; choose another --out");
        }
        folder.refuseIfUsed();
        return folder;
    }

    public Path report() {
        return path.resolve(REPORT);
    }

    /** Each file is replaced whole or not at all. */
    public void write(Analysis analysis) throws IOException {
        replace(RESULTS, ResultsFile.toJson(analysis.results()).getBytes(StandardCharsets.UTF_8), false);
        replace(SUMMARY, Format.MD.render(List.of(analysis)).getBytes(StandardCharsets.UTF_8), false);
        replace(REPORT, Format.HTML.render(List.of(analysis)).getBytes(StandardCharsets.UTF_8), false);
    }

    void create() {
        try {
            Files.createDirectories(path);
        } catch (IOException e) {
            throw new UsageException(
                    "cannot write results to " + path + ": " + Causes.reason(e) + "; choose another --out", e);
        }
        refuseIfUsed();
    }

    void replace(String name, byte[] content, boolean secret) throws IOException {
        Path partial = path.resolve(Journal.NAME + ".partial");
        try {
            Files.deleteIfExists(partial);
            Files.createFile(
                    partial,
                    PosixFilePermissions.asFileAttribute(
                            PosixFilePermissions.fromString(secret ? "rw-------" : "rw-rw-rw-")));
            try (FileOutputStream out = new FileOutputStream(partial.toFile())) {
                out.write(content);
                out.getFD().sync();
            }
            Files.move(partial, path.resolve(name), StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
            Files.deleteIfExists(partial);
            throw new IOException("cannot write " + path.resolve(name) + ": " + Causes.reason(e), e);
        }
    }

    private void refuseIfUsed() {
        Stream.of(RESULTS, SUMMARY, REPORT, Journal.NAME)
                .filter(name -> Files.exists(path.resolve(name), LinkOption.NOFOLLOW_LINKS))
                .findFirst()
                .ifPresent(name -> {
                    throw new UsageException(path + " already holds " + name
                            + ", which is never overwritten; choose another --out, or add --resume to carry on");
                });
    }

    private static Path dated() {
        String stamp = LocalDateTime.now(ZoneId.systemDefault())
                .format(DateTimeFormatter.ofPattern("uuuu-MM-dd-HHmmss", Locale.ROOT));
        Path folder = Path.of("results", stamp);
        for (int copy = 2; Files.exists(folder); copy++) {
            folder = Path.of("results", stamp + "-" + copy);
        }
        return folder;
    }
}
