package readbench.core.store;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import readbench.core.UsageException;
import readbench.core.settings.Request;
import readbench.report.model.Results;
import readbench.report.store.ResultsFile;

/**
 * The private file that {@code --resume} reads: the plan on its first line, then a line for each finished run. It holds
 * the user's paths, so only they can read it.
 */
public final class Journal implements AutoCloseable {
    static final String NAME = ".readbench";

    /**
     * @param blank the results before any run
     * @param digests of the user's files, by workload
     */
    public record Header(Request request, Results blank, Map<String, String> digests) {}

    /** @param wallNs the command's time so far, including the time before each resume */
    public record Line(RunOutcome outcome, long wallNs) {}

    /** @param length how much of the file is whole lines */
    public record Contents(Header plan, List<Line> lines, long length) {}

    // Unlike a channel, this is not closed by the interrupt that Ctrl-C sends.
    private final RandomAccessFile file;

    private Journal(Path path, long length) throws IOException {
        file = new RandomAccessFile(path.toFile(), "rwd");
        file.setLength(length);
        file.seek(length);
    }

    public static Journal create(OutputFolder folder, Header plan) throws IOException {
        byte[] first = bytes(plan);
        folder.create();
        folder.replace(NAME, first, true);
        return new Journal(folder.path().resolve(NAME), first.length);
    }

    /** Drops a last line that a crash or a full disk cut short. */
    public static Journal reopen(OutputFolder folder, Contents contents) throws IOException {
        return new Journal(folder.path().resolve(NAME), contents.length());
    }

    public static Contents read(Path folder) throws IOException {
        Path path = folder.resolve(NAME);
        if (!Files.isRegularFile(path)) {
            throw new UsageException(
                    "there is nothing to resume in " + folder + "; give the --out folder of the run that stopped");
        }
        if (Files.size(path) > ResultsFile.MOST_BYTES) {
            throw new UsageException(path + " is over the limit of " + (ResultsFile.MOST_BYTES >> 20)
                    + " MiB; start again with a new --out");
        }
        String text = new String(Files.readAllBytes(path), StandardCharsets.UTF_8);
        String whole = text.substring(0, text.lastIndexOf('\n') + 1);
        List<String> lines = whole.lines().toList();
        try {
            return new Contents(
                    ResultsFile.parseLine(lines.getFirst(), Header.class),
                    lines.stream()
                            .skip(1)
                            .map(line -> ResultsFile.parseLine(line, Line.class))
                            .toList(),
                    whole.getBytes(StandardCharsets.UTF_8).length);
        } catch (RuntimeException damaged) {
            throw new UsageException(
                    path
                            + " is damaged or from another version, so this run cannot be resumed; start again with a new --out",
                    damaged);
        }
    }

    /** Returns once the line is on the disk. */
    public void append(Line line) throws IOException {
        file.write(bytes(line));
    }

    @Override
    public void close() throws IOException {
        file.close();
    }

    private static byte[] bytes(Object value) {
        return (ResultsFile.line(value) + "\n").getBytes(StandardCharsets.UTF_8);
    }
}
