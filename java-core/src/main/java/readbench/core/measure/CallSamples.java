package readbench.core.measure;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import readbench.core.fileset.FileSet;
import readbench.core.fileset.Generator;
import readbench.core.fileset.Source;
import readbench.core.launch.Launcher;
import readbench.core.plan.WorkloadPlan;
import readbench.core.runtime.Language;

/**
 * A few files of each workload that has JavaScript code. Only a call shows whether a function returns promises, which
 * decides its concurrencies, and the plan needs those before the workloads' files are prepared.
 */
record CallSamples(List<FileSet> sets) {
    private static final int MAX_FILE_COUNT = 16;

    /** Keeps a dry run of huge generated files quick. */
    private static final long MAX_GENERATED_BYTES = 16 << 20;

    static CallSamples create(List<WorkloadPlan> workloads, Path scratch, long seed) throws IOException {
        Set<Object> sampledKeys = new HashSet<>();
        List<FileSet> sets = new ArrayList<>();
        for (WorkloadPlan workload : workloads) {
            if (workload.experiment().code().stream().noneMatch(code -> code.language() == Language.JAVASCRIPT)
                    || !sampledKeys.add(workload.filesKey())) {
                continue;
            }
            if (workload.source() instanceof Source.Generated source) {
                Source.Generated firstFile =
                        new Source.Generated(1, Math.min(source.size(), MAX_GENERATED_BYTES), false, source.content());
                Path directory = Files.createTempDirectory(scratch, "sample");
                sets.add(Generator.generate(firstFile, workload.work().op().takesJson(), directory, seed));
            } else if (workload.collected() != null) {
                sets.add(selectEvenly(workload.collected()));
            }
        }
        return new CallSamples(sets);
    }

    /** Returns the paths as the launcher's runners see them, one a line. */
    String stagePaths(Launcher launcher) throws IOException {
        List<String> paths = new ArrayList<>();
        for (FileSet set : sets) {
            Path root = Path.of(launcher.stage(set).root());
            set.paths().forEach(path -> paths.add(root.resolve(path).toString()));
        }
        return paths.stream().filter(path -> !path.contains("\n")).collect(joining("\n"));
    }

    private static FileSet selectEvenly(FileSet files) {
        int count = Math.min(MAX_FILE_COUNT, files.count());
        List<String> paths = IntStream.range(0, count)
                .mapToObj(rank -> files.paths().get(rank * files.count() / count))
                .toList();
        return new FileSet(files.root(), paths, 0, 0, false, Map.of());
    }
}
