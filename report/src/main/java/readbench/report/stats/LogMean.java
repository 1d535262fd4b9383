package readbench.report.stats;

import java.util.List;
import org.apache.commons.statistics.descriptive.Mean;
import org.apache.commons.statistics.descriptive.Variance;
import org.apache.commons.statistics.distribution.NormalDistribution;
import org.apache.commons.statistics.distribution.TDistribution;

/**
 * A geometric mean, or a ratio of them, as a logarithm with its uncertainty.
 *
 * @param variance of the mean, not of the runs
 * @param freedom the degrees of freedom; 0 when there are too few runs to know the variance
 */
public record LogMean(double mean, double variance, double freedom) {
    /** Stricter than 5%, since Student's t misses more often than it says on a few runs with skewed noise. */
    public static final double ALPHA = 0.035;

    /** For a decision that is looked for again after each added round. */
    public static final double REPEATED_ALPHA = 0.001;

    /** Two wild runs must not overflow an interval. */
    private static final double WIDEST = 300;

    /** The values are positive, and there is at least one. */
    public static LogMean of(List<Long> values) {
        return ofLogs(values.stream().mapToDouble(Math::log).toArray());
    }

    static LogMean ofLogs(double[] logs) {
        double variance = Variance.of(logs).getAsDouble() / logs.length;
        return new LogMean(Mean.of(logs).getAsDouble(), variance, logs.length - 1);
    }

    /** This ÷ an independent other, with Welch–Satterthwaite degrees of freedom. It nests, for a ratio of ratios. */
    public LogMean over(LogMean other) {
        double difference = mean - other.mean;
        if (!hasInterval() || !other.hasInterval()) {
            return new LogMean(difference, 0, 0);
        }
        double sum = variance + other.variance;
        if (sum == 0) {
            return new LogMean(difference, 0, freedom + other.freedom);
        }
        double share = variance / sum;
        return new LogMean(difference, sum, 1 / (share * share / freedom + (1 - share) * (1 - share) / other.freedom));
    }

    public boolean hasInterval() {
        return freedom > 0;
    }

    public double value() {
        return Math.exp(mean);
    }

    /** With an interval that covers the truth at least 95% of the time on normal noise, and 94% on skewed. */
    public Estimate estimate() {
        return estimate(1);
    }

    /**
     * Of a ratio to a case that was picked as the best of so many alike. That case was lucky, so the lower end moves
     * down by the luck to be expected (Blom's estimate of the least of a normal sample).
     */
    public Estimate estimate(long pickedFrom) {
        if (!hasInterval()) {
            return new Estimate(value(), null, null);
        }
        double reach = halfWidth(ALPHA);
        double luck =
                NormalDistribution.of(0, 1).inverseCumulativeProbability((pickedFrom - 0.375) / (pickedFrom + 0.25));
        return new Estimate(value(), Math.exp(mean - reach - luck * Math.sqrt(variance / 2)), Math.exp(mean + reach));
    }

    /** In log units, of the two-sided interval that misses with probability alpha; infinite with too few runs. */
    public double halfWidth(double alpha) {
        return hasInterval()
                ? Math.min(
                        WIDEST, TDistribution.of(freedom).inverseSurvivalProbability(alpha / 2) * Math.sqrt(variance))
                : Double.POSITIVE_INFINITY;
    }

    /** The two-sided p-value against a ratio of 1. Runs that never vary differ exactly when their figures do. */
    public double p() {
        if (!hasInterval() || mean == 0) {
            return 1;
        }
        return variance == 0
                ? 0
                : 2 * TDistribution.of(freedom).survivalProbability(Math.abs(mean) / Math.sqrt(variance));
    }
}
