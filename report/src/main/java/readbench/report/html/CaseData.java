package readbench.report.html;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import readbench.report.analysis.Entry;
import readbench.report.analysis.Row;
import readbench.report.model.Metric;
import readbench.report.model.Run;
import readbench.report.model.Workload;

/** A measured case for the page's script: {@code Case} in data.mjs. */
record CaseData(
        int index,
        String key,
        String label,
        String name,
        String runtime,
        String style,
        boolean tuned,
        int colour,
        Map<String, FigureData> figures,
        List<Window> warmup) {
    record Window(long pass, long ns) {}

    /** @param within its entries when only its own runtime is judged */
    static CaseData of(Tables.Measured measured, Map<Metric, Entry> within, Workload workload, Palette palette) {
        Row row = measured.row();
        String runtime = row.of().runtime();
        Map<String, FigureData> figures = new LinkedHashMap<>();
        measured.entries()
                .forEach((metric, entry) ->
                        figures.put(metric.word(), FigureData.of(metric, entry, within.get(metric), workload)));
        return new CaseData(
                row.index(),
                Address.key(runtime, row.of().style(), row.of().concurrency()),
                row.label(),
                row.method(),
                runtime,
                row.of().style(),
                row.tuned(),
                palette.colour(runtime),
                figures,
                warmup(row.of().runs().getFirst()));
    }

    private static List<Window> warmup(Run run) {
        List<Window> windows = new ArrayList<>(List.of(new Window(1, run.firstNs())));
        for (int at = 0; at < run.warmupNs().size(); at++) {
            windows.add(new Window(
                    windows.getLast().pass() + run.warmupPasses().get(at),
                    run.warmupNs().get(at)));
        }
        return windows;
    }
}
