package readbench.core.measure;

import java.time.Duration;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import readbench.core.protocol.Job;
import readbench.core.protocol.Turn;
import readbench.core.protocol.TurnReply;

/**
 * How a group's timed turns go. In each cycle, every case that is due takes one.
 *
 * @param usualLeadNs untimed, at the start of each turn, unless the case needs another lead
 * @param quota whether a CPU quota can run out
 */
record TurnPlan(int cycles, long turnNs, long usualLeadNs, boolean quota) {
    private static final long MILLISECOND = 1_000_000;
    private static final long SHORT_LEAD_NS = 8 * MILLISECOND;

    /**
     * Short turns cancel more drift. But a turn starts with cold CPU caches, and the more cases there are the colder.
     */
    private static final int FEW_CASES = 4;

    private static final TurnPlan FEW = new TurnPlan(80, 10 * MILLISECOND, 0, false);
    private static final TurnPlan MANY = new TurnPlan(5, 40 * MILLISECOND, SHORT_LEAD_NS, false);

    /**
     * Unused CPU quota builds up while a runner waits, so each turn is long and follows an untimed lead that spends it.
     */
    private static final TurnPlan UNDER_QUOTA = new TurnPlan(2, 500 * MILLISECOND, 200 * MILLISECOND, true);

    /** A case this many times slower than its runtime's best takes only one turn. */
    private static final double FAR_BEHIND = 20;

    /** Cases whose passes are within this factor of each other get the same turns, so that every turn has its pair. */
    private static final double ALIKE = 1.5;

    private static final double MANY_SWITCHES_PER_MS = 10;
    private static final double SEVERAL_CORES = 1.3;
    private static final Duration LOAD_DECAY = Duration.ofMillis(40);

    /** A lead is at least one pass, and a pass this long hardly feels how it began. */
    private static final long LONG_PASS_NS = 100 * MILLISECOND;

    static TurnPlan of(int cases, boolean quota) {
        return quota ? UNDER_QUOTA : cases <= FEW_CASES ? FEW : MANY;
    }

    /**
     * The idle time before a turn. While the kernel remembers a busy machine it wakes threads on the waker's core,
     * where a case that hands work between them runs several times faster than it would by itself.
     *
     * @param before the turn that has just ended
     * @param warm the last warm-up turn of the case that is next
     */
    static Duration pause(TurnReply before, TurnReply warm) {
        return handsOver(warm) && !busy(warm) && busy(before) ? LOAD_DECAY : Duration.ZERO;
    }

    /**
     * The untimed start of a turn, while idle cores wake, or the CPU caches refill after many other cases. A case that
     * hands work over on several cores also needs the kernel to see a busy machine, as it would by itself.
     */
    long lead(TurnReply before, TurnReply warm) {
        if (quota) {
            return usualLeadNs;
        }
        if (warm.passNs() >= LONG_PASS_NS) {
            return 0;
        }
        if (!busy(warm)) {
            return usualLeadNs;
        }
        return handsOver(warm) && !busy(before) ? LOAD_DECAY.toNanos() : SHORT_LEAD_NS;
    }

    private static boolean handsOver(TurnReply turn) {
        return Objects.requireNonNullElse(turn.cpu().switches(), 0L) > MANY_SWITCHES_PER_MS * turn.ns() / MILLISECOND;
    }

    private static boolean busy(TurnReply turn) {
        return turn.cpu().totalNs() > SEVERAL_CORES * turn.ns();
    }

    /** The pass time to plan a case's turns by: the mean of those in its group that are like its own. */
    static double plannedPassNs(double ownNs, List<Double> groupNs) {
        return groupNs.stream()
                .mapToDouble(Double::doubleValue)
                .filter(ns -> ns <= ALIKE * ownNs && ownNs <= ALIKE * ns)
                .average()
                .orElseThrow();
    }

    /**
     * A timed turn has a fixed number of passes. Were it ended by the clock, a case just fast enough to fit in one more
     * pass would do so only at the machine's fast moments, and seem faster than it is. A quota is spent by the clock.
     */
    Turn turn(Job job, double passNs, TurnReply before, TurnReply warm) {
        long leadNs = lead(before, warm);
        return quota ? job.turn(leadNs, turnNs) : job.turnOf(leadNs, Math.max(1, Math.round(turnNs / passNs)));
    }

    /**
     * The cycles in which a case takes a turn. Where one pass outlasts a turn they are fewer, and evenly spread.
     *
     * @param behind its pass time over that of its runtime's best
     * @param phase from 0 up to 1
     */
    BitSet due(double passNs, double behind, double phase) {
        int turns = behind >= FAR_BEHIND ? 1 : Math.clamp((long) Math.ceil(cycles * turnNs / passNs), 1, cycles);
        BitSet due = new BitSet();
        for (int turn = 0; turn < turns; turn++) {
            due.set((int) ((turn + phase) * cycles / turns));
        }
        return due;
    }
}
