package readbench.report.analysis;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import readbench.report.model.Metric;
import readbench.report.model.Results;
import readbench.report.model.Workload;

/**
 * What one workload showed.
 *
 * @param rows all of its cases, ranked or not, in the order of the plan
 * @param rankings one for each metric that was measured, in the order of {@link Metric}
 * @param lead null where there is only one side
 * @param variants advice on a number that variants of one runtime set differently, such as a pool size
 */
public record Findings(
        Workload workload,

        List<Row> rows,
        List<Ranking> rankings,
        List<Advice> advice,
        @Nullable Lead lead,
        List<Sweep> sweeps,
        List<SettingSweep> variants,
        List<Note> notes) {

    static Findings of(Workload workload, List<Row> rows, Results results) {
        List<Ranking> rankings = Arrays.stream(Metric.values())
                .flatMap(metric -> Ranker.judged(workload, rows, metric, results.rules()).stream())
                .toList();
        List<Ranking> headline = rankings.stream()
                .filter(ranking -> ranking.metric() == workload.metric())
                .toList();
        return new Findings(
                workload,
                rows,
                rankings,
                Advice.of(workload, rows, rankings, results.rules().margin()),
                headline.stream()
                        .findFirst()
                        .flatMap(ranking -> Lead.of(ranking, results.rules()))
                        .orElse(null),
                headline.stream()
                        .flatMap(ranking -> SweepFinder.of(workload, rows, ranking).stream())
                        .toList(),
                headline.stream()
                        .flatMap(ranking -> SettingSweep.of(ranking, results).stream())
                        .toList(),
                Notes.of(workload, rows, rankings));
    }

    public Optional<Ranking> ranking(Metric metric) {
        return rankings.stream().filter(ranking -> ranking.metric() == metric).findFirst();
    }

    /** The ranking by the workload's own metric; empty when nothing was measured. */
    public Optional<Ranking> headline() {
        return ranking(workload.metric());
    }

    /** The rows that failed, were skipped or have not run yet. */
    public List<Row> unranked() {
        return rows.stream().filter(row -> !row.of().ranked()).toList();
    }
}
