package readbench.core.fileset;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import readbench.core.UsageException;
import readbench.core.fileset.Selection.Found;
import readbench.report.model.Operation;

/** Freezes the user's own files into a file set. They are only ever read. */
public final class Collector {
    private static final Comparator<Found> BY_PATH = Comparator.comparing(Found::path);

    private final Selection selection;
    private final Operation op;
    private final long seed;

    private Collector(Patterns patterns, Operation op, List<Path> ownFolders, long seed) throws IOException {
        this.selection = new Selection(patterns, ownFolders, op.listsTree());
        this.op = op;
        this.seed = seed;
    }

    /** @param ownFolders our output and scratch folders, which are not entered */
    public static FileSet collect(Source source, Operation op, List<Path> ownFolders, long seed) throws IOException {
        return switch (source) {
            case Source.Directory(var dir, var globs, var excludes, var sample) -> {
                Collector collector = new Collector(new Patterns(globs, excludes), op, ownFolders, seed);
                yield collector.freeze(FolderSearch.run(dir, collector.selection), sample, "--dir " + dir);
            }
            case Source.Listed(var from, var names, var globs, var excludes, var sample) -> {
                Collector collector = new Collector(new Patterns(globs, excludes), op, ownFolders, seed);
                yield narrowed(
                        collector.freeze(ListSearch.run(from, names, collector.selection), sample, "--files-from"));
            }
            case Source.Generated _, Source.Control _ ->
                throw new IllegalArgumentException("not the user's: " + source);
        };
    }

    private FileSet freeze(Path root, @Nullable Integer sample, String option) throws IOException {
        List<Found> files = selection.found();
        files.sort(BY_PATH);
        if (op.opensFiles()) {
            files.forEach(file -> Limits.checkSize(file.size(), file.path(), "leave it out with --exclude"));
        }
        if (op.listsTree()) {
            selection.requireAllListed();
        }
        if (op.decodes()) {
            files = withFitContent(root, files);
        }
        if (sample != null && sample < files.size()) {
            files = draw(files, sample);
        }
        if (files.isEmpty()) {
            throw new UsageException(option + " has no files to read" + whyNone());
        }
        var sizes = files.stream().mapToLong(Found::size).summaryStatistics();
        return new FileSet(
                root,
                files.stream().map(Found::path).toList(),
                sizes.getSum(),
                sizes.getMax(),
                false,
                selection.leftOut());
    }

    private List<Found> withFitContent(Path root, List<Found> files) throws IOException {
        boolean[] fit = new boolean[files.size()];
        Parallel.forEachIndex(files.size(), index -> {
            String path = files.get(index).path();
            try {
                var _ = FileAnswer.of(root.resolve(path), op);
                fit[index] = true;
            } catch (IOException e) {
                selection.leaveOut(
                        e instanceof UnfitContentException unfit ? unfit.reason() : LeftOut.UNREADABLE, path);
            }
        });
        return IntStream.range(0, fit.length)
                .filter(index -> fit[index])
                .mapToObj(files::get)
                .toList();
    }

    private List<Found> draw(List<Found> files, int sample) {
        List<Found> shuffled = new ArrayList<>(files);
        Collections.shuffle(shuffled, new Random(seed));
        return shuffled.stream().limit(sample).sorted(BY_PATH).toList();
    }

    private String whyNone() {
        String counts = selection.leftOut().entrySet().stream()
                .map(cause -> cause.getKey() + ": " + cause.getValue().size())
                .collect(Collectors.joining("; "));
        return (counts.isEmpty() ? "" : " (left out: " + counts + ")")
                + (selection.anyUnmatched()
                        ? ": loosen --glob or --exclude, which take patterns as in .gitignore, with no {a,b}"
                        : ": choose other files");
    }

    /** Moves the root to the deepest folder that holds all the files, since a container can see all of the root. */
    private static FileSet narrowed(FileSet files) {
        Path root = ListSearch.commonFolder(
                files.paths().stream()
                        .map(path -> files.root().resolve(path).resolve("..").normalize())
                        .collect(Collectors.toSet()),
                files.root());
        if (root.equals(files.root())) {
            return files;
        }
        int cut = files.root().relativize(root).toString().length() + 1;
        List<String> paths =
                files.paths().stream().map(path -> path.substring(cut)).toList();
        return new FileSet(root, paths, files.bytes(), files.largest(), false, files.leftOut());
    }
}
