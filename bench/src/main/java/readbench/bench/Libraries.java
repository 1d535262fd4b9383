package readbench.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import readbench.report.text.Figures;

/** The error of a ratio whose truth is 1: Readbench against mitata and tinybench, each given the same wall time. */
final class Libraries {
    private static final int TRIALS = 10;

    private Libraries() {}

    static void run(Workspace workspace) throws IOException, InterruptedException {
        Path files = workspace.generate(1000, 2732).root();
        Map<String, DoubleSummaryStatistics> squares = new LinkedHashMap<>();
        Samples walls = new Samples();
        for (int trial = 0; trial < TRIALS; trial++) {
            Workspace.Timed ours =
                    workspace.compare("--runs 5 --runtime a=node,b=node --style sync --baseline a --dir", files);
            walls.add("Readbench", ours.wallNs());
            add(squares, "Readbench", ours.steadyRatios().getFirst().ratio());
            for (String library : List.of("mitata", "tinybench")) {
                long start = System.nanoTime();
                String ratio = workspace.output(List.of(
                        "node",
                        Workspace.SOURCES.resolve("libraries.mjs").toString(),
                        library,
                        files.toString(),
                        Long.toString(ours.wallNs() / 1_000_000)));
                walls.add(library, System.nanoTime() - start);
                add(squares, library, Double.parseDouble(ratio));
            }
        }
        List<List<String>> rows = new ArrayList<>(List.of(List.of("tool", "wall time", "rms error")));
        squares.forEach((tool, own) -> rows.add(List.of(
                tool, Figures.time(walls.of(tool).value()), Figures.number(100 * Math.sqrt(own.getAverage())) + "%")));
        Workspace.print("lrr", rows);
    }

    private static void add(Map<String, DoubleSummaryStatistics> squares, String tool, double ratio) {
        squares.computeIfAbsent(tool, _ -> new DoubleSummaryStatistics()).accept(Math.pow(Math.log(ratio), 2));
    }
}
