package readbench.report.analysis;

import java.util.List;
import readbench.report.model.Metric;

/**
 * A metric that the gate judges.
 *
 * @param minThreshold a lower bound on the {@code --fail-if-slower} fraction for this metric
 */
public record GatedMetric(Metric metric, double minThreshold) {
    /** One-shot time varies by about 10% between launches, so the default gate cannot resolve less. */
    static final GatedMetric DEFAULT_ONE_SHOT = new GatedMetric(Metric.ONE_SHOT, 0.05);

    static GatedMetric of(Metric metric) {
        return new GatedMetric(metric, 0);
    }

    /** Returns {@code namedMetrics} or, if that is empty, {@code rankingMetric} and one-shot time. */
    static List<GatedMetric> selectMetrics(Metric rankingMetric, List<Metric> namedMetrics) {
        if (!namedMetrics.isEmpty()) {
            return namedMetrics.stream().map(GatedMetric::of).toList();
        }
        return rankingMetric == Metric.ONE_SHOT
                ? List.of(of(rankingMetric))
                : List.of(of(rankingMetric), DEFAULT_ONE_SHOT);
    }
}
