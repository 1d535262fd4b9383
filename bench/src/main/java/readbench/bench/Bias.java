package readbench.bench;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import readbench.core.Home;
import readbench.core.fileset.FileSet;
import readbench.core.launch.Launcher;
import readbench.core.launch.LocalLauncher;
import readbench.core.launch.MissingRuntimeException;
import readbench.core.launch.Stage;
import readbench.core.measure.LaunchedRuntime;
import readbench.core.runtime.Kind;
import readbench.core.runtime.RuntimeSpec;
import readbench.report.model.Case;
import readbench.report.model.Place;
import readbench.report.text.Figures;

/** Whether turns change the figures: each default case against the same code run alone, uninterrupted. */
final class Bias {
    private static final int ROUNDS = 3;
    private static final Duration TIMED = Duration.ofMillis(1500);

    private Bias() {}

    static void run(Workspace workspace) throws IOException, InterruptedException, MissingRuntimeException {
        FileSet files = workspace.generate(1000, 2732);
        List<Case> cases = workspace.compare("--quick --runs 1 --dir", files.root()).results().cases().stream()
                .filter(Case::ranked)
                .toList();
        Samples times = new Samples();
        try (Launcher launcher = new LocalLauncher(Home.current(), workspace.folder(), Long.MAX_VALUE)) {
            Stage stage = launcher.stage(files);
            Samples.Step inTurns = () -> workspace.compare("--runs 1 --dir", files.root()).results().cases().stream()
                    .filter(Case::ranked)
                    .forEach(row -> times.add(
                            Readers.label(row),
                            Objects.requireNonNull(row.runs().getFirst().steadyNs())));
            List<Samples.Step> steps = new ArrayList<>(List.of(inTurns));
            for (Kind kind : Kind.DEFAULTS) {
                LaunchedRuntime runtime =
                        LaunchedRuntime.of(RuntimeSpec.of(kind), Place.LOCAL, launcher, true, Set.of());
                Duration untimed =
                        Duration.ofMillis(Math.max(1500, runtime.description().warmupMinMs() * 3 / 2));
                cases.stream()
                        .filter(row -> row.runtime().equals(kind.word()))
                        .forEach(row -> steps.add(() -> times.add(
                                Readers.label(row) + " alone",
                                Alone.passNs(
                                        runtime,
                                        Alone.job(row.style(), row.concurrency(), stage, files),
                                        untimed,
                                        TIMED))));
            }
            Samples.inRounds(ROUNDS, steps);
        }
        List<List<String>> rows = new ArrayList<>(List.of(List.of("case", "alone", "in turns ÷ alone")));
        cases.stream()
                .map(Readers::label)
                .forEach(name -> rows.add(List.of(
                        name, Figures.time(times.of(name + " alone").value()), times.ratio(name, name + " alone"))));
        Workspace.print("lrr", rows);
    }
}
