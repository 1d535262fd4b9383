package readbench.core.check;

import java.util.Optional;
import readbench.core.protocol.FirstPassReply;
import readbench.core.protocol.Tally;
import readbench.core.protocol.TurnReply;
import readbench.core.protocol.VerifyReply;
import readbench.report.model.Concurrency;

/** Decides whether a runner did the work that it was timed for. */
public final class Checker {
    private static final String FIRST = "the first pass";

    /** Timers count whole milliseconds on a clock of their own, so a wait may end slightly early. */
    private static final double TIMER_SHARE = 0.9;

    private static final double TIMER_SLACK_MS = 2;

    private final Expected expected;

    private final int limit;

    private Checker(Expected expected, Concurrency concurrency) {
        this.expected = expected;

        limit = concurrency.numeric() ? Math.min(concurrency.limit(), expected.count()) : expected.count();
    }

    /** Says what is wrong with the first pass or the untimed ones, if anything is. */
    public static Optional<String> fault(Expected expected, Concurrency concurrency, FirstPassReply reply) {
        Checker checker = new Checker(expected, concurrency);
        return checker.firstPass(reply)
                .or(() -> Optional.ofNullable(reply.verified()).flatMap(checker::verifyingPass));
    }

    /** Says what is wrong with a turn, if anything is. */
    public static Optional<String> fault(Expected expected, Concurrency concurrency, TurnReply turn) {
        Checker checker = new Checker(expected, concurrency);
        return checker.difference("a steady pass", turn.tally(), expected.tally())
                .or(() -> when(turn.oddPasses() > 0, turn.oddPasses() + " of the later passes gave another answer"))
                .or(() -> checker.tooShort("a steady pass", turn.ns() / turn.passes(), expected.count()));
    }

    /** Says what is wrong with a verifying pass, if anything is. */
    public static Optional<String> fault(Expected expected, Concurrency concurrency, VerifyReply pass) {
        return new Checker(expected, concurrency).verifyingPass(pass);
    }

    private Optional<String> firstPass(FirstPassReply reply) {
        int waits = expected.bails() ? expected.failing().getFirst() + 1 : expected.count();
        return (expected.bails() ? bailed(reply.tally()) : difference(FIRST, reply.tally(), expected.tally()))
                .or(() -> tooShort(FIRST, reply.passNs(), waits));
    }

    private Optional<String> verifyingPass(VerifyReply pass) {
        return difference("the verifying pass", pass.tally(), expected.tally())
                .or(() -> when(
                        pass.crc() != expected.crc(),
                        "checksum mismatch: the results have the expected lengths and other contents"))
                .or(() -> when(
                        pass.inFlight() > limit,
                        "it had " + pass.inFlight() + " operations in flight, over its limit of " + limit));
    }

    /**
     * Checks a pass that bailed. Files start in order, so all before the first failure have finished or are in flight.
     */
    private Optional<String> bailed(Tally tally) {
        if (limit == 1) {
            return difference(FIRST, tally, expected.untilFirstFailure());
        }
        long least = expected.failing().getFirst() + 1L - limit;
        long mostFailures = Math.min(limit, expected.failing().size());
        return when(tally.failures() == 0, FIRST + " ended before any file had failed")
                .or(() -> when(
                        tally.failures() > mostFailures,
                        FIRST + " did not stop at the first failure: it counted " + tally.failures()))
                .or(() -> when(
                        tally.files() < least,
                        FIRST + " finished " + tally.files() + " files, but at least " + least
                                + " must finish before the first failure"))
                .or(() -> when(
                        tally.files() > expected.tally().files()
                                || tally.total() > expected.tally().total(),
                        FIRST + " counted more than the files hold"));
    }

    private Optional<String> tooShort(String pass, long passNs, int waits) {
        long leastMs = Math.ceilDiv(waits, Math.max(limit, 1)) * expected.work().latencyMs();
        return when(
                passNs / 1e6 < leastMs * TIMER_SHARE - TIMER_SLACK_MS,
                pass + " took " + passNs / 1_000_000 + " ms, but " + waits + " waits, " + limit + " at a time, take "
                        + leastMs + " ms: it skipped waits or ran over its limit");
    }

    private Optional<String> difference(String pass, Tally got, Tally right) {
        return differs(pass + " finished ", got.files(), " files", right.files())
                .or(() -> differs(pass + " counted ", got.failures(), " failures", right.failures()))
                .or(() -> differs(
                        pass + " came to ",
                        got.total(),
                        " " + expected.work().op().unit(),
                        right.total()))
                .or(() -> when(
                        got.fingerprint() != right.fingerprint(),
                        pass + " has the wrong fingerprint: it repeated or mixed up files, or left out work"));
    }

    private static Optional<String> differs(String start, long got, String unit, long right) {
        return when(got != right, start + got + unit + " instead of " + right);
    }

    private static Optional<String> when(boolean wrong, String fault) {
        return wrong ? Optional.of(fault) : Optional.empty();
    }
}
