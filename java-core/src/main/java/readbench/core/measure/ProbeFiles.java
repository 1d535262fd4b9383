package readbench.core.measure;

import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;
import static java.nio.file.StandardOpenOption.APPEND;

import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.Set;
import java.util.stream.Gatherers;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;
import readbench.core.check.Expected;
import readbench.core.fileset.FileAnswer;
import readbench.core.fileset.FileSet;

/** Scratch copies of a few of a workload's files, which {@link CacheProbe} modifies. */
final class ProbeFiles implements Closeable {
    private static final int MAX_FILE_COUNT = 32;
    private static final long MAX_TOTAL_BYTES = 64 << 20;

    /** The first two files may exceed {@link #MAX_TOTAL_BYTES}, since one replaces the other. */
    private static final long MAX_FILE_BYTES = 256 << 20;

    private final Path directory;
    private final Path originalRoot;
    private final Path root;
    private final List<String> paths;
    /** For each path, another file of the workload whose contents its copy gets later. May be empty. */
    private final List<String> replacements;

    private final boolean readsContents;
    private Instant modifiedTime = Instant.now().minus(1, ChronoUnit.DAYS);

    /**
     * Copies nothing yet. The root ends with the original root's path, so that patterns on paths still match.
     *
     * @param sample from {@link #selectSample}
     * @param readsContents whether to hold back half of the sample as replacements, which the code has then never seen
     */
    ProbeFiles(Path scratch, Path originalRoot, List<String> sample, boolean readsContents) throws IOException {
        this.directory = Files.createTempDirectory(scratch, "probe").toRealPath();
        this.originalRoot = originalRoot;
        this.root = Files.createDirectories(Path.of(directory.toString(), "files", originalRoot.toString()));
        this.readsContents = readsContents;
        List<List<String>> pairs = sample.stream()
                .skip(sample.size() % 2)
                .gather(Gatherers.windowFixed(2))
                .filter(_ -> readsContents)
                .toList();
        this.paths =
                pairs.isEmpty() ? sample : pairs.stream().map(List::getFirst).toList();
        this.replacements = pairs.stream().map(List::getLast).toList();
    }

    /** Returns paths that span the set's sizes, smallest first. No two have the same expected result. */
    static List<String> selectSample(FileSet files, Expected expected) {
        Set<FileAnswer> distinctAnswers = new HashSet<>();
        List<Integer> candidates = IntStream.range(0, files.count())
                .filter(index -> !files.absent().contains(index))
                .filter(index -> expected.original(index).size() <= MAX_FILE_BYTES)
                .filter(index -> distinctAnswers.add(expected.original(index))
                        || !expected.work().op().opensFiles())
                .boxed()
                .sorted(Comparator.comparingLong(
                        index -> expected.original(index).size()))
                .toList();
        int sampleSize = Math.min(MAX_FILE_COUNT, candidates.size());
        List<String> sample = new ArrayList<>();
        long totalBytes = 0;
        for (int rank = 0; rank < sampleSize; rank++) {
            int index = candidates.get((int) ((long) rank * (candidates.size() - 1) / Math.max(1, sampleSize - 1)));
            totalBytes += expected.original(index).size();
            if (rank < 2 || totalBytes <= MAX_TOTAL_BYTES) {
                sample.add(files.paths().get(index));
            }
        }
        return sample.stream().distinct().toList();
    }

    int getCount() {
        return paths.size();
    }

    /** Writes the first {@code count} copies as new files, replacing any that exist. */
    FileSet createCopies(int count) throws IOException {
        for (String path : paths.subList(0, count)) {
            Files.createDirectories(root.resolve(path).getParent());
            Files.copy(originalRoot.resolve(path), root.resolve(path), REPLACE_EXISTING);
            root.resolve(path).toFile().setWritable(true);
        }
        return finishModification(count);
    }

    boolean hasReplacements() {
        return !replacements.isEmpty();
    }

    /**
     * Gives each copy its replacement's contents, or another size if the code reads no contents. Modification times stay,
     * since a cache may compare those. Every other copy gets a new inode, which exposes a reader that keeps files open
     * or mapped. With no replacement, only the time can change.
     */
    FileSet modify() throws IOException {
        if (readsContents && !hasReplacements()) {
            modifiedTime = modifiedTime.plus(1, ChronoUnit.HOURS);
            return createCopies(paths.size());
        }
        for (int index = 0; index < paths.size(); index++) {
            Path copy = root.resolve(paths.get(index));
            if (!readsContents) {
                Files.writeString(copy, "\n", APPEND);
                continue;
            }
            if (index % 2 == 0) {
                Files.delete(copy);
            }
            try (OutputStream output = Files.newOutputStream(copy)) {
                Files.copy(originalRoot.resolve(replacements.get(index)), output);
            }
        }
        return finishModification(paths.size());
    }

    void deleteCopies() throws IOException {
        PathUtils.cleanDirectory(root);
    }

    /** Returns a set whose one file lists the paths of all copies, for a runner that sees them under {@code seenRoot}. */
    FileSet createPathList(String seenRoot) throws IOException {
        Path list = directory.resolve("paths");
        try (OutputStream output = Files.newOutputStream(list)) {
            new FileSet(root, paths, 0, 0, true, Map.of()).writePaths(seenRoot, output);
        }
        return new FileSet(directory, List.of("paths"), Files.size(list), Files.size(list), true, Map.of());
    }

    /** Deleting the copies also cancels their write-back, which would run beside timed passes. */
    @Override
    public void close() throws IOException {
        PathUtils.deleteDirectory(directory);
    }

    private FileSet finishModification(int count) throws IOException {
        try (Stream<Path> tree = Files.walk(root)) {
            for (Path path : tree.toList()) {
                Files.setLastModifiedTime(path, FileTime.from(modifiedTime));
            }
        }
        List<String> present = paths.subList(0, count);
        LongSummaryStatistics sizes = present.stream()
                .mapToLong(path -> root.resolve(path).toFile().length())
                .summaryStatistics();
        return new FileSet(root, present, sizes.getSum(), sizes.getMax(), true, Map.of());
    }
}
