package readbench.report.analysis;

import java.util.List;
import java.util.Map;
import readbench.report.model.Results;
import readbench.report.model.Status;
import readbench.report.stats.LogMean;

/** How narrow the intervals are. It never looks at a difference, so stopping on it cannot make one appear. */
public final class Precision {
    private Precision() {}

    /**
     * The most that any case's 95% interval, by its workload's own metric, reaches above its centre, as a fraction.
     * Infinite until each case has two runs. Figures too small to measure do not count, since more runs cannot help
     * them.
     */
    public static double widest(Results results) {
        if (results.cases().stream()
                .anyMatch(of -> of.status() == Status.OK && of.runs().size() < 2)) {
            return Double.POSITIVE_INFINITY;
        }
        Map<String, List<Row>> rows = Row.byWorkload(results);
        return results.workloads().stream()
                .flatMap(workload ->
                        Ranker.ordered(workload, rows.getOrDefault(workload.name(), List.of()), workload.metric())
                                .stream())
                .flatMap(ranking -> ranking.entries().stream())
                .filter(entry -> entry.summary().positive())
                .mapToDouble(entry -> Math.expm1(entry.summary().log().halfWidth(LogMean.ALPHA)))
                .max()
                .orElse(0);
    }
}
