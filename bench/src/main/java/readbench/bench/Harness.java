package readbench.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import readbench.report.model.Case;
import readbench.report.model.Run;
import readbench.report.text.Figures;

/** What the orchestrator itself costs: a command's wall time, less the lives of its timed runners. */
final class Harness {
    private static final String ONE_CASE = "--quick --runs 1 --runtime go --style sync ";

    private Harness() {}

    static void defaultRun(Workspace workspace) throws IOException, InterruptedException {
        Workspace.Timed run = workspace.compare("--runs 5");
        List<List<String>> rows = new ArrayList<>();
        run.results().cases().stream()
                .collect(Collectors.groupingBy(
                        Case::runtime,
                        LinkedHashMap::new,
                        Collectors.summingLong(row ->
                                row.runs().stream().mapToLong(Run::processNs).sum())))
                .forEach((runtime, nanos) -> rows.add(share(runtime, nanos, run)));
        rows.add(share("orchestrator", run.wallNs() - run.runnersNs(), run));
        rows.add(share("all", run.wallNs(), run));
        Workspace.print("lrr", rows);
        List<Run> runs = run.results().cases().stream()
                .flatMap(row -> row.runs().stream())
                .toList();
        System.out.println(runs.stream()
                        .filter(each -> Boolean.TRUE.equals(each.settled()))
                        .count() + " of " + runs.size() + " runs settled");
        System.out.println(
                "--quick: " + Figures.time(workspace.compare("--quick").wallNs()));
    }

    static void scale(Workspace workspace) throws IOException, InterruptedException {
        List<List<String>> rows = new ArrayList<>(List.of(List.of("options", "orchestrator's time")));
        String cases = "--quick --runs 2 --runtime go --style goroutines --files 500 --concurrency ";
        for (String options :
                List.of(ONE_CASE + "--files 10k", ONE_CASE + "--files 100k", cases + "1..50", cases + "1..500")) {
            Workspace.Timed run = workspace.compare(options);
            rows.add(List.of(options, Figures.time(run.wallNs() - run.runnersNs())));
        }
        Workspace.Timed million =
                workspace.compare(Map.of("JDK_JAVA_OPTIONS", "-Xmx500m"), ONE_CASE + "--files 1m --size 100");
        rows.add(List.of(
                "1,000,000 files in a heap of 500 MiB: exit " + million.status(),
                Figures.time(million.wallNs() - million.runnersNs())));
        Workspace.print("lr", rows);
    }

    static void commands(Workspace workspace) throws IOException, InterruptedException {
        Path out = workspace
                .folder()
                .relativize(workspace.compare("--quick --runs 2 --files 100").out());
        for (String first : List.of("--help", "list", "report " + out, "diff " + out + " " + out)) {
            workspace.output(workspace.compareCommand(first)); // fills the caches
        }
        Samples times = new Samples();
        Samples.inRounds(
                10,
                Stream.of(
                                "--help",
                                "list",
                                "report " + out,
                                "report --format md " + out,
                                "report --format csv " + out,
                                "report --format benchstat " + out,
                                "diff " + out + " " + out)
                        .<Samples.Step>map(options -> () -> {
                            long start = System.nanoTime();
                            workspace.output(workspace.compareCommand(options));
                            times.add(options.replace(out.toString(), "RESULTS"), System.nanoTime() - start);
                        })
                        .toList());
        Workspace.print(
                "lr",
                times.ranked().stream()
                        .map(name -> List.of(name, Figures.time(times.of(name).value())))
                        .toList());
    }

    private static List<String> share(String who, long nanos, Workspace.Timed run) {
        return List.of(who, Figures.time(nanos), Figures.percent((double) nanos / run.wallNs()));
    }
}
