package readbench.core.protocol;

import org.jspecify.annotations.Nullable;
import readbench.report.model.Word;

/**
 * A command to a live runner: whole passes, untimed for at least {@code leadNs}, then timed for at least
 * {@code leastNs} and at least {@code leastPasses}.
 *
 * @param concurrency as a job gives it
 * @param extra null for a turn of the workload itself
 */
public record Turn(
        long leadNs,
        long leastNs,
        long leastPasses,
        int concurrency,
        String style,
        @Nullable Extra extra) {
    /** Turns that follow the timed ones, in a runner that offers them. */
    public enum Extra implements Word {
        /** Watches the event loop. */
        STALL,
        /** Leaves out the computation. */
        READING,
        /** One untimed pass that checks every result in full. Its reply is a {@link VerifyReply}. */
        VERIFY
    }

    public Turn as(Extra kind) {
        return new Turn(leadNs, leastNs, leastPasses, concurrency, style, kind);
    }

    public String line() {
        return leadNs + " " + leastNs + " " + leastPasses + " " + concurrency + " " + style
                + (extra == null ? "" : " " + extra.word());
    }
}
