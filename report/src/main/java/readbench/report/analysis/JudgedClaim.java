package readbench.report.analysis;

import org.jspecify.annotations.Nullable;
import readbench.report.model.Claim;

/**
 * A published ratio beside the measured one.
 *
 * @param measured null when either side was not measured
 */
public record JudgedClaim(Claim claim, @Nullable Judgement measured, Outcome outcome) {
    /** Whether the published direction holds here. */
    public enum Outcome {
        HOLDS,
        /** It holds, and the measured interval lies beyond the published range. */
        HOLDS_LARGER,
        HOLDS_SMALLER,
        REVERSED,
        /** No difference was published, and there is one here. */
        DIFFERS,
        NO_DIFFERENCE,
        UNDECIDED,
        NOT_MEASURED;

        public boolean holds() {
            return this == HOLDS || this == HOLDS_LARGER || this == HOLDS_SMALLER;
        }

        public boolean contradicted() {
            return this == REVERSED || this == DIFFERS;
        }
    }
}
