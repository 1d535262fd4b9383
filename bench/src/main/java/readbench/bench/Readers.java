package readbench.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import readbench.report.model.Case;
import readbench.report.model.Metric;
import readbench.report.model.Results;
import readbench.report.text.Figures;

/** The tuned readers and the GraalJS bridge, against the everyday styles and floor.c, a minimal reader in C. */
final class Readers {
    private static final int ROUNDS = 5;
    private static final int CORES = Runtime.getRuntime().availableProcessors();

    private Readers() {}

    static void warm(Workspace workspace) throws IOException, InterruptedException {
        race(
                workspace,
                workspace.generate(10_000, 2732).root(),
                Metric.STEADY,
                List.of(Integer.toString(CORES)),
                "--runtime java,go,node,bun --style tuned,io-uring,threads,workers,sync,goroutines --concurrency cores",
                "--runtime bun --style callback,await,native --concurrency all");
    }

    static void cold(Workspace workspace) throws IOException, InterruptedException {
        race(
                workspace,
                workspace.generate(50_000, 2732).root(),
                Metric.FIRST,
                List.of("32", "cold"),
                "--cache cold --runtime java --style tuned,io-uring",
                "--cache cold --runtime go,node --style goroutines,callback,tuned --concurrency 64,1024");
    }

    /** The Go toolchain's own sources: a deep tree of mixed sizes that every developer of this project has. */
    static void tree(Workspace workspace) throws IOException, InterruptedException {
        Path tree = Path.of(workspace.output(List.of("go", "env", "GOROOT")).strip(), "src")
                .toRealPath();
        race(
                workspace,
                tree,
                Metric.STEADY,
                List.of(Integer.toString(CORES)),
                "--runtime java,go,node --style sync,threads,goroutines,tuned,io-uring --concurrency cores");
    }

    static void large(Workspace workspace) throws IOException, InterruptedException {
        race(
                workspace,
                workspace.generate(8, 32 << 20).root(),
                Metric.STEADY,
                List.of(Integer.toString(CORES)),
                "--runtime java,go,node --style sync,threads,goroutines,callback,tuned,io-uring --concurrency cores");
        Results memory = workspace
                .compare("--quick --runs 1 --runtime java --style tuned --files 2 --size 1MiB,32MiB,1GiB")
                .results();
        memory.cases()
                .forEach(row -> System.out.println("java tuned, peak memory on " + row.workload() + ": "
                        + Figures.bytes(row.runs().getFirst().peakRssBytes())));
    }

    static void bridge(Workspace workspace) throws IOException, InterruptedException {
        Results results = workspace
                .compare(
                        "--runs 3 --runtime graaljs-jit,node --baseline graaljs-jit --style callback,promise,await --concurrency 16")
                .results();
        List<List<String>> rows = new ArrayList<>(List.of(List.of("style", "node ÷ graaljs-jit")));
        results.comparisons().stream()
                .filter(each -> each.metric() == Metric.STEADY)
                .forEach(each -> rows.add(List.of(label(results.cases().get(each.subject())), Figures.ratio(each))));
        Workspace.print("lr", rows);
    }

    /** Each round runs floor.c and each set of options once. */
    private static void race(
            Workspace workspace, Path files, Metric metric, List<String> floorArguments, String... contenders)
            throws IOException, InterruptedException {
        workspace.output(List.of(
                "cc",
                "-std=c23",
                "-O2",
                "-pthread",
                Workspace.SOURCES.resolve("floor.c").toString(),
                "-o",
                "floor"));
        Samples times = new Samples();
        Samples firsts = new Samples();
        List<String> floor = Stream.concat(Stream.of("./floor", files.toString()), floorArguments.stream())
                .toList();
        List<Samples.Step> steps = new ArrayList<>();
        steps.add(() -> times.add(
                "floor", Long.parseLong(workspace.output(floor).replaceAll("(?s).*\"median_ns\": (\\d+).*", "$1"))));
        for (String options : contenders) {
            steps.add(() -> {
                for (Case row : workspace
                        .compare("--runs 1 " + options + " --dir", files)
                        .results()
                        .cases()) {
                    if (row.ranked()) {
                        times.add(
                                label(row),
                                Objects.requireNonNull(metric.of(row.runs().getFirst())));
                        firsts.add(label(row), row.runs().getFirst().firstNs());
                    } else {
                        System.out.println(label(row) + ": " + row.reason());
                    }
                }
            });
        }
        Samples.inRounds(ROUNDS, steps);
        List<List<String>> rows =
                new ArrayList<>(List.of(List.of("reader", metric.word(), "÷ java tuned", "÷ floor", "first pass")));
        times.ranked()
                .forEach(name -> rows.add(List.of(
                        name,
                        Figures.time(times.of(name).value()),
                        times.ratio(name, "java tuned auto"),
                        times.ratio(name, "floor"),
                        name.equals("floor") ? "" : Figures.time(firsts.of(name).value()))));
        Workspace.print("lrrrr", rows);
    }

    static String label(Case row) {
        return row.runtime() + " " + row.style() + " " + row.concurrency();
    }
}
