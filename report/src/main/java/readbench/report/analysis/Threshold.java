package readbench.report.analysis;

import readbench.report.model.Rules;
import readbench.report.stats.Estimate;
import readbench.report.stats.Holm;
import readbench.report.stats.LogMean;

/**
 * The gate's rule for one pair.
 *
 * @param slowdown the fraction by which a candidate may be worse
 */
public record Threshold(double slowdown, Rules rules) {
    private static final double MIN_EVIDENCE_MARGIN = 0.05;

    /** Returns the slowdown, as a fraction, that the interval of a passing pair must exclude. */
    public double getEvidenceBound() {
        return slowdown + Math.max(slowdown, MIN_EVIDENCE_MARGIN);
    }

    boolean isPassing(Gate.Position position) {
        return position == Gate.Position.WITHIN
                || (position == Gate.Position.INCONCLUSIVE && !rules.failIfInconclusive());
    }

    Gate.Position classifyPair(Judgement judged) {
        Estimate ratio = judged.ratio();
        if (judged.verdict() == null) {
            // A candidate that is still warming up will only get faster.
            return judged.pair().baseline().settled() && ratio.below(1 + slowdown)
                    ? Gate.Position.WITHIN
                    : Gate.Position.NOT_JUDGED;
        }
        if (judged.significant() && ratio.above(1 + slowdown)) {
            return Gate.Position.FAILING;
        }
        if (ratio.value() > 1 + slowdown) {
            return Gate.Position.UNDECIDED;
        }
        if (ratio.below(1 + slowdown)) {
            return Gate.Position.WITHIN;
        }
        return ratio.below(1 + getEvidenceBound()) ? Gate.Position.INCONCLUSIVE : Gate.Position.NOT_JUDGED;
    }

    /**
     * Returns false once the pair is judged and its interval is narrow, or far from the threshold. Also false for an
     * unsettled pair, which more runs do not settle.
     */
    boolean needsMoreRuns(Judgement judged, int testCount) {
        if (!judged.pair().settled()) {
            return false;
        }
        LogMean ratio = judged.pair().ratio();
        return switch (classifyPair(judged)) {
            case UNDECIDED, NOT_JUDGED -> true;
            case FAILING, INCONCLUSIVE, WITHIN ->
                ratio.halfWidth(LogMean.ALPHA) > getTargetHalfWidth()
                        && ratio.halfWidth(LogMean.REPEATED_ALPHA / testCount)
                                >= Math.abs(ratio.mean() - Math.log1p(slowdown));
        };
    }

    /** A 95% interval reaches about two standard errors, which shrink with the square root of the runs. */
    double estimateRoundsToNarrow(LogMean ratio) {
        return Math.max(1, (ratio.freedom() + 1) * (4 * ratio.variance() / Math.pow(getTargetHalfWidth(), 2) - 1));
    }

    /** Returns the smallest measured slowdown that clears both the threshold and the test corrected for {@code testCount}. */
    double getProvableSlowdown(LogMean ratio, long testCount) {
        return Math.expm1(Math.max(
                Math.log1p(slowdown) + ratio.halfWidth(LogMean.ALPHA),
                ratio.halfWidth(Holm.ALPHA / (double) testCount)));
    }

    /**
     * The half-width, in log units, that an interval must narrow to: the threshold, or half of it with
     * {@code --fail-if-inconclusive}, since equal programs would otherwise often fail.
     */
    private double getTargetHalfWidth() {
        return Math.log1p(slowdown > 0 ? slowdown : rules.margin()) / (rules.failIfInconclusive() ? 2 : 1);
    }
}
