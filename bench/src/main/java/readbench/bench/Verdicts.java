package readbench.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.util.EnumMap;
import java.util.Map;
import readbench.report.model.Comparison;
import readbench.report.model.Metric;
import readbench.report.model.Verdict;
import readbench.report.text.Figures;
import readbench.report.words.GateText;

/** Whether verdicts on real processes can be trusted. */
final class Verdicts {
    private static final int TRIALS = 20;

    /** Every 33rd call reads its file twice: 3% more work, and the same answer. */
    private static final String SLOWDOWN = """
            const fs = require("node:fs");
            const read = fs.readFileSync;
            let calls = 0;
            fs.readFileSync = (path, options) => {
              if (++calls % 33 === 0) read(path, options);
              return read(path, options);
            };
            """;

    private Verdicts() {}

    static void falseAlarms(Workspace workspace) throws IOException, InterruptedException {
        Map<Metric, Integer> alarms = new EnumMap<>(Metric.class);
        for (int trial = 0; trial < TRIALS; trial++) {
            for (Comparison comparison : workspace
                    .compare("--runs 5 --runtime a=go,b=go --style sync --baseline a")
                    .results()
                    .comparisons()) {
                alarms.merge(
                        comparison.metric(),
                        comparison.verdict() == Verdict.FASTER || comparison.verdict() == Verdict.SLOWER ? 1 : 0,
                        Integer::sum);
            }
        }
        alarms.forEach((metric, count) ->
                System.out.println(metric.word() + ": faster or slower in " + count + " of " + TRIALS + " trials"));
    }

    static void gate(Workspace workspace) throws IOException, InterruptedException {
        Files.writeString(workspace.folder().resolve("slowdown.js"), SLOWDOWN);
        trips(workspace, TRIALS / 2, "--style sync --max-time 30s --flag new:--require=./slowdown.js");
        trips(workspace, TRIALS, "--style sync --max-time 30s");
    }

    static void gateOnTenCases(Workspace workspace) throws IOException, InterruptedException {
        trips(workspace, TRIALS, "--max-time 12m");
    }

    private static void trips(Workspace workspace, int trials, String options)
            throws IOException, InterruptedException {
        int tripped = 0;
        Samples figures = new Samples();
        for (int trial = 0; trial < trials; trial++) {
            Workspace.Timed run =
                    workspace.compare("--runtime old=node,new=node --baseline old --fail-if-slower 1% " + options);
            tripped += run.status();
            figures.add("time", run.wallNs());
            System.out.println(Figures.time(run.wallNs()) + ", "
                    + Figures.ratio(run.steadyRatios().getFirst()) + ": "
                    + GateText.lines(run.results()).getFirst());
        }
        System.out.println(options + ": tripped " + tripped + " of " + trials + ", in "
                + Figures.time(figures.of("time").value()));
    }
}
