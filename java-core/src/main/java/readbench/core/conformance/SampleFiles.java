package readbench.core.conformance;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import readbench.core.fileset.Collector;
import readbench.core.fileset.FileSet;
import readbench.core.fileset.Source;
import readbench.core.launch.Launcher;
import readbench.core.launch.Stage;
import readbench.core.protocol.Job;
import readbench.report.model.Operation;

/** Edge-case files, staged where the runner can read them. Each operation is given all those that suit it. */
final class SampleFiles {
    private static final Map<String, String> TEXTS = Map.ofEntries(
            Map.entry("empty", ""),
            Map.entry("one byte", "7"),
            Map.entry(".hidden", "{\"a\":\"replaced\",\"b\":[1,null,true,{\"c\":\"x\"}],\"a\":\"wins\"}"),
            Map.entry("-dash", "\uFEFF[\"after a BOM\"]"),
            Map.entry(
                    "quotes \"'`$x",
                    "{\"__proto__\":\"own\",\"constructor\":{\"\":\"no name\"},\"\\u0061\":\"x\",\"a\":\"\"}"),
            Map.entry(
                    "line\nbreak",
                    "\r\n\t[\"\\\"\\\\\\/\\b\\f\\n\\r\\t\\u0000\\u00e9\\ud83d\\ude80\", \"half \\ud800 a pair\"] \n"),
            Map.entry("back\\slash=,", "[-0,1e308,1E-400,0.1,123456789012345678901234567890,\"\u2028\uFFFD\"]"),
            Map.entry("日本語/пример 🙂", "\"é, 語 and 🙂\""),
            Map.entry("日本語/ends in an emoji", "é, NUL \0 and 🙂"),
            Map.entry("a/b/c/d/e/f/g/h/nested", "[".repeat(499) + "{\"k\":\"deep\"}" + "]".repeat(499)),
            Map.entry("a/b.c", "{}"),
            Map.entry("a/64 KiB", "\"" + "x".repeat((64 << 10) - 2) + "\""),
            // Its characters straddle every buffer boundary.
            Map.entry("a/large", "\"" + "ab語🙂é".repeat(300_000) + "\""));

    record Staged(FileSet files, Stage stage) {
        Job.Locations locations() {
            return new Job.Locations(stage.root(), stage.paths(), stage.copies());
        }
    }

    private final Launcher launcher;
    private final Path folder;
    private final Path tree;
    private final Map<Operation, Staged> staged = new EnumMap<>(Operation.class);

    SampleFiles(Launcher launcher, Path folder) throws IOException {
        this.launcher = launcher;
        this.folder = folder.toRealPath();
        tree = this.folder.resolve("tree");
        for (Map.Entry<String, String> text : TEXTS.entrySet()) {
            Path file = tree.resolve(text.getKey());
            Files.createDirectories(file.getParent());
            Files.writeString(file, text.getValue());
        }
        byte[] binary = new byte[100_001];
        new Random(0).nextBytes(binary);
        binary[0] = binary[binary.length - 1] = (byte) 0xFE; // Catches a byte that is sampled with its sign.
        Files.write(tree.resolve("a/binary"), binary);
    }

    /**
     * The files for a trial. A walk's job leaves out the binary file, which the walk still finds. Without a walk, the
     * set that is read as bytes repeats a path.
     */
    Staged staged(Trial trial) throws IOException {
        Operation suits = trial.op().decodes() || !trial.op().opensFiles()
                ? trial.op()
                : trial.has("walk") ? Operation.TEXT : Operation.READ;
        Staged known = staged.get(suits);
        if (known == null) {
            FileSet found =
                    Collector.collect(new Source.Directory(tree, List.of(), List.of(), null), suits, List.of(), 0);
            List<String> paths = new ArrayList<>(found.paths());
            if (suits == Operation.READ) {
                paths.add(paths.getFirst());
            }
            known = stage(tree, paths, suits == Operation.STAT ? Set.of(1, 5) : Set.of());
            staged.put(suits, known);
        }
        return known;
    }

    /**
     * Returns a list of paths, as the runner sees it: those of a set, and one more in their midst that is not there.
     */
    String listWithMissingFile(Staged set) throws IOException {
        Path holder = Files.createTempDirectory(folder, "list");
        List<String> paths = new ArrayList<>(set.files().paths());
        paths.add(paths.size() / 2, "a/missing");
        try (OutputStream out = Files.newOutputStream(holder.resolve("paths"))) {
            new FileSet(tree, paths, 0, 0, true, Map.of())
                    .writePaths(set.stage().root(), out);
        }
        return stage(holder, List.of("paths"), Set.of()).stage().root() + "/paths";
    }

    private Staged stage(Path root, List<String> paths, Set<Integer> absent) throws IOException {
        var sizes = paths.stream()
                .mapToLong(path -> root.resolve(path).toFile().length())
                .summaryStatistics();
        FileSet files = new FileSet(root, List.copyOf(paths), sizes.getSum(), sizes.getMax(), true, Map.of())
                .withAbsent(absent);
        return new Staged(files, launcher.stage(files));
    }
}
