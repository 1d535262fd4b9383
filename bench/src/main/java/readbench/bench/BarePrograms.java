package readbench.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import readbench.core.Home;
import readbench.core.fileset.FileSet;
import readbench.core.launch.Exit;
import readbench.core.launch.Launcher;
import readbench.core.launch.LocalLauncher;
import readbench.core.launch.MissingRuntimeException;
import readbench.core.launch.Runner;
import readbench.core.launch.Stage;
import readbench.core.measure.LaunchedRuntime;
import readbench.core.protocol.Fields;
import readbench.core.protocol.Job;
import readbench.core.runtime.Kind;
import readbench.core.runtime.RuntimeSpec;
import readbench.report.model.Concurrency;
import readbench.report.model.Place;

/** Measures the runners' overhead: each one's sync style against a minimal script, launched the same way. */
final class BarePrograms {
    private static final int ROUNDS = 25;
    private static final Duration TIMEOUT = Duration.ofMinutes(1);

    private static final Duration STEADY = Duration.ofMillis(300);

    private BarePrograms() {}

    static void compare(Workspace workspace) throws IOException, InterruptedException, MissingRuntimeException {
        Path bare = Workspace.SOURCES.resolve("bare");
        String jdk = System.getProperty("java.home") + "/bin/";
        workspace.output(
                List.of(jdk + "javac", "-d", ".", bare.resolve("Bare.java").toString()));
        workspace.output(List.of(jdk + "jar", "--create", "--file", "bare.jar", "--main-class", "Bare", "Bare.class"));
        workspace.output(
                List.of("go", "build", "-o", "bare", bare.resolve("bare.go").toString()));
        Map<Kind, List<String>> scripts = new EnumMap<>(Map.of(
                Kind.JAVA,
                List.of(jdk + "java", "-jar", workspace.folder() + "/bare.jar"),
                Kind.NODE,
                List.of("node", bare.resolve("bare.js").toString()),
                Kind.GO,
                List.of(workspace.folder() + "/bare")));
        Samples samples = new Samples();
        try (Launcher launcher = new LocalLauncher(Home.current(), workspace.folder(), Long.MAX_VALUE)) {
            FileSet files = workspace.generate(1000, 2732);
            Stage stage = launcher.stage(files);
            List<Samples.Step> steps = new ArrayList<>();
            for (Map.Entry<Kind, List<String>> script : scripts.entrySet()) {
                Kind kind = script.getKey();
                LaunchedRuntime ours = LaunchedRuntime.of(RuntimeSpec.of(kind), Place.LOCAL, launcher, false, Set.of());
                Runner theirs = launcher.start(new RuntimeSpec(
                        "bare",
                        Kind.CUSTOM,
                        null,
                        null,
                        List.of(),
                        Map.of(),
                        null,
                        Stream.concat(script.getValue().stream(), Stream.of(stage.paths()))
                                .toList(),
                        true));
                Job job = Alone.job("sync", Concurrency.ONE, stage, files);
                steps.add(() -> {
                    note(samples, kind.word() + " runner ", ours.runner().run(job.firstPass(false), TIMEOUT));
                    samples.add(
                            kind.word() + " runner steady",
                            Alone.passNs(
                                    ours,
                                    job,
                                    Duration.ofMillis(ours.description().warmupMinMs()),
                                    STEADY));
                });
                steps.add(() -> {
                    Exit exit = theirs.run(job.firstPass(false), TIMEOUT);
                    note(samples, kind.word() + " bare ", exit);
                    samples.add(kind.word() + " bare steady", exit.result().number("steady_ns"));
                });
            }
            Samples.inRounds(ROUNDS, steps);
        }
        List<String> figures = List.of("start-up", "first pass", "steady", "peak memory");
        List<List<String>> rows = new ArrayList<>(List.of(
                Stream.concat(Stream.of("runner ÷ bare"), figures.stream()).toList()));
        for (Kind kind : scripts.keySet()) {
            rows.add(Stream.concat(
                            Stream.of(kind.word()),
                            figures.stream()
                                    .map(figure -> samples.ratio(
                                            kind.word() + " runner " + figure, kind.word() + " bare " + figure)))
                    .toList());
        }
        Workspace.print("lrrrr", rows);
    }

    private static void note(Samples samples, String who, Exit exit) {
        Fields result = exit.result();
        samples.add(who + "start-up", result.number("ready_epoch_ns") - exit.launchedEpochNs());
        samples.add(who + "first pass", result.number("first_ns"));

        samples.add(who + "peak memory", result.number("peak_rss_bytes"));
    }
}
