package readbench.report.words;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Objects;
import readbench.report.analysis.JudgedClaim;
import readbench.report.model.Claim;
import readbench.report.text.Figures;

/** A published claim and its outcome, in words. */
public final class ClaimText {
    private ClaimText() {}

    /** Such as "4.8×" or "11.2–13.8×". */
    public static String published(Claim claim) {
        Double high = claim.publishedHigh();
        return asGiven(claim.published()) + (high == null ? "" : "–" + asGiven(high)) + "×";
    }

    public static String measured(JudgedClaim judged) {
        return judged.measured() == null ? "–" : Figures.ratio(judged.measured().ratio());
    }

    public static String verdict(JudgedClaim judged) {
        return switch (judged.outcome()) {
            case HOLDS -> "holds";
            case HOLDS_LARGER -> "holds, larger here";
            case HOLDS_SMALLER -> "holds, smaller here";
            case REVERSED -> "reversed here";
            case DIFFERS -> "differs here";
            case NO_DIFFERENCE -> "no difference here";
            case UNDECIDED ->
                Words.standing(
                        Objects.requireNonNull(judged.measured()).standing(),
                        judged.claim().metric());
            case NOT_MEASURED -> "not measured";
        };
    }

    /** With no digit that the article did not give. */
    private static String asGiven(double ratio) {
        return BigDecimal.valueOf(ratio)
                .round(new MathContext(3))
                .stripTrailingZeros()
                .toPlainString();
    }
}
