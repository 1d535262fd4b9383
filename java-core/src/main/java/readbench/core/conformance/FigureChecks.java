package readbench.core.conformance;

import static readbench.core.conformance.TrialRunner.require;

import readbench.core.launch.Exit;
import readbench.core.protocol.FirstPassReply;
import readbench.core.protocol.Turn;
import readbench.core.protocol.TurnReply;

/** Checks that a result has every figure, in the right unit and on the right clock. It never judges speed. */
final class FigureChecks {

    private static final long MILLISECOND = 1_000_000;
    private static final long CLOCK_SLACK_NS = 50 * MILLISECOND;

    /** Any process holds more bytes than this, so a smaller figure was probably given in KiB. */
    private static final long LEAST_RESIDENT_BYTES = 512 << 10;

    private FigureChecks() {}

    static void checkFirstPass(Exit exit, FirstPassReply reply) {
        long startupNs = reply.readyEpochNs() - exit.launchedEpochNs();
        long firstNs = reply.passNs();
        require(
                startupNs > -CLOCK_SLACK_NS && startupNs < exit.processNs() + CLOCK_SLACK_NS,
                "its ready_epoch_ns is not a moment of its own life, in nanoseconds since 1970");
        require(
                firstNs > 0 && startupNs + firstNs < exit.processNs() + CLOCK_SLACK_NS,
                "its first_ns is zero, or longer than it lived");
        require(
                reply.peakRssBytes() > LEAST_RESIDENT_BYTES
                        && (reply.idleRssBytes() == 0 || reply.idleRssBytes() > LEAST_RESIDENT_BYTES),
                "its idle_rss_bytes or peak_rss_bytes is too small to be in bytes");
        require(reply.cpu().totalNs() > 0, "it claims to have used no CPU");
    }

    /** @param wallNs from the command to the reply */
    static void checkTurn(Turn turn, TurnReply reply, long wallNs) {
        require(reply.ns() >= turn.leastNs(), "its turn_ns is less than the turn asked for");
        require(reply.passes() >= turn.leastPasses(), "its turn_passes is less than the turn asked for");
        require(
                reply.ns() + turn.leadNs() <= wallNs * 1.01 + MILLISECOND,
                "its turn_ns and its untimed passes do not fit in the turn");
        require(reply.cpu().totalNs() > 0, "its turn claims to have used no CPU");
    }
}
