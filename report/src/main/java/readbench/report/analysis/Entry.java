package readbench.report.analysis;

import org.jspecify.annotations.Nullable;
import readbench.report.model.Comparison;
import readbench.report.stats.Summary;

/**
 * One case by one metric.
 *
 * @param rank its place in its group, everyday or tuned, from 1
 * @param settled false when the metric comes from steady passes and a run was still warming up: it has no verdict
 * @param comparison against its baseline or, with none, the best everyday case; null for those themselves
 * @param throughput null for memory, and where a time is zero
 */
public record Entry(
        Row row,
        int rank,
        Summary summary,
        boolean settled,

        @Nullable Comparison comparison,
        Standing standing,
        @Nullable Throughput throughput) {

    /** Whether a verdict could rest on it, given enough runs. */
    boolean canBeJudged() {
        return settled && summary.positive();
    }

    public double value() {
        return summary.centre().value();
    }

    Entry judged(@Nullable Comparison against, Standing verdict) {
        return new Entry(row, rank, summary, settled, against, verdict, throughput);
    }
}
