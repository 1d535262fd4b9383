package readbench.report.analysis;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import readbench.report.model.Metric;

/**
 * One style of one runtime at three or more numeric limits, by the workload's own metric.
 *
 * @param points by rising concurrency, {@code all} last
 * @param failed the limits that failed, by rising concurrency
 * @param safe the points that are well below those, and below the open-file limit
 * @param knee among the safe points that settled; null if there is none
 */
public record Sweep(
        String runtime,
        String style,
        Metric metric,
        List<Entry> points,
        List<Row> failed,
        List<Entry> safe,
        @Nullable Knee knee) {
    /** A point that is not safe, and was shown to beat the best safe one by more than 10%. */
    public Optional<Entry> fasterUnsafe() {
        Entry fastest = BestChoice.best(points);
        return Optional.of(fastest)
                .filter(_ -> knee != null
                        && !fastest.equals(knee.best())
                        && Pair.of(knee.best(), fastest, true)
                                .ratio()
                                .estimate()
                                .above(1 + Knee.TOLERANCE));
    }
}
