package readbench.bench;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import readbench.core.Home;
import readbench.core.store.Scratch;

/** Runs the benchmarks named on the command line, and prints each as a table. */
public final class Benchmarks {
    private Benchmarks() {}

    private interface Benchmark {
        void run(Workspace workspace) throws Exception;
    }

    public static void main(String[] names) throws Exception {
        Map<String, Benchmark> benchmarks = new LinkedHashMap<>();
        benchmarks.put("warm", Readers::warm);
        benchmarks.put("cold", Readers::cold);
        benchmarks.put("tree", Readers::tree);
        benchmarks.put("large", Readers::large);
        benchmarks.put("bridge", Readers::bridge);
        benchmarks.put("bare", BarePrograms::compare);
        benchmarks.put("default", Harness::defaultRun);
        String revision = System.getenv().getOrDefault("REVISION", "HEAD");
        benchmarks.put("release", workspace -> Release.run(workspace, revision));
        benchmarks.put("checks", workspace -> CheckOverhead.run(workspace, revision));
        benchmarks.put("bias", Bias::run);
        benchmarks.put("libraries", Libraries::run);
        benchmarks.put("memory", LiveMemory::run);
        benchmarks.put("scale", Harness::scale);
        benchmarks.put("commands", Harness::commands);
        benchmarks.put("false-alarms", Verdicts::falseAlarms);
        benchmarks.put("gate", Verdicts::gate);
        benchmarks.put("gate-ten", Verdicts::gateOnTenCases);
        benchmarks.put("kills", Kills::run);
        if (names.length == 0 || !benchmarks.keySet().containsAll(List.of(names))) {
            System.err.println(
                    "usage: [REVISION=REF] bench/run NAME...\nnames: " + String.join(" ", benchmarks.keySet()));
            System.exit(2);
        }
        for (String name : names) {
            System.out.println("\n## " + name);
            try (Scratch scratch = Scratch.create(Home.current(), Optional.empty())) {
                Objects.requireNonNull(benchmarks.get(name))
                        .run(new Workspace(scratch.path(), Home.current().root() + "/bin/compare"));
            }
        }
    }
}
