package readbench.report.stats;

import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.statistics.distribution.TDistribution;

/**
 * For a pair that a reader picks after seeing the figures: Bonferroni's correction over all the pairs that there were.
 */
public final class AnyPair {
    private static final double FAMILY_ALPHA = 0.05;

    private AnyPair() {}

    /** How many standard errors an interval reaches, at 1, 2 and more degrees of freedom. */
    public static List<Double> reach(int cases, int mostFreedom) {
        double alpha = Math.min(Holm.ALPHA, FAMILY_ALPHA / Math.max(1, cases * (cases - 1.0) / 2));
        return IntStream.rangeClosed(1, mostFreedom)
                .mapToObj(freedom -> TDistribution.of(freedom).inverseSurvivalProbability(alpha / 2))
                .toList();
    }
}
