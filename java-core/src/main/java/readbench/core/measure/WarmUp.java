package readbench.core.measure;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import readbench.core.protocol.TurnReply;

/**
 * The rule for when a process has warmed up: its least time is over, its compiler is quiet, its memory has stopped
 * growing, and no case is still getting faster.
 */
final class WarmUp {
    static final long TURN_NS = 50_000_000;

    /** The length of each of the two windows that are compared: a case's latest turns, and those before them. */
    private static final long WINDOW_NS = 100_000_000;

    /** A heap grows in steps, which in Node can be 200 ms apart. */
    private static final long LEAST_QUIET_NS = 250_000_000;

    private static final double MOST_GAIN = 0.03;
    private static final double MOST_COMPILING = 0.10;
    private static final double MOST_GROWTH = 0.05;
    private static final long SMALL_GROWTH_BYTES = 2 << 20;
    private static final int TURNS_BEFORE_GIVING_UP = 6;
    private static final long LEAST_PATIENCE_NS = 5_000_000_000L;

    private final long leastNs;
    private final List<TurnReply> all = new ArrayList<>();
    private final List<Long> residentBytes = new ArrayList<>();
    private final List<List<TurnReply>> byCase;
    private long spentNs;

    /** @param leastNs what the runner says that it needs */
    WarmUp(int cases, long leastNs) {
        this.leastNs = leastNs;
        this.byCase =
                Stream.<List<TurnReply>>generate(ArrayList::new).limit(cases).toList();
    }

    void add(int position, TurnReply turn, long resident) {
        all.add(turn);
        residentBytes.add(resident);
        byCase.get(position).add(turn);
        spentNs += turn.ns();
    }

    /** The positions of the cases that need another turn. None do when all have settled, or are given up on. */
    List<Integer> due() {
        boolean impatient = spentNs >= Math.max(LEAST_PATIENCE_NS, 6 * leastNs) + 10 * WINDOW_NS * byCase.size();
        return IntStream.range(0, byCase.size())
                .filter(position ->
                        !settled(position) && !(impatient && turns(position).size() >= TURNS_BEFORE_GIVING_UP))
                .boxed()
                .toList();
    }

    boolean settled(int position) {
        List<TurnReply> own = turns(position);
        int latest = windowStart(own, own.size(), WINDOW_NS);
        int before = windowStart(own, latest, WINDOW_NS);
        // The first turn is in neither window.
        return spentNs >= leastNs
                && before > 0
                && !changing()
                && passNs(own.subList(latest, own.size())) >= (1 - MOST_GAIN) * passNs(own.subList(before, latest));
    }

    List<TurnReply> turns(int position) {
        return byCase.get(position);
    }

    /**
     * Whether the compiler is still busy or memory still growing; new heap pages are slow at first use. Both come in
     * bursts, so this looks further back in a runtime that warms up slowly.
     */
    private boolean changing() {
        int start = windowStart(all, all.size(), Math.max(LEAST_QUIET_NS, leastNs / 3));
        List<TurnReply> recent = all.subList(start, all.size());
        long earlierBytes = Collections.max(residentBytes.subList(0, Math.max(1, start)));
        return total(recent, TurnReply::compilingNs) > MOST_COMPILING * total(recent, TurnReply::ns)
                || residentBytes.getLast() - earlierBytes > Math.max(SMALL_GROWTH_BYTES, MOST_GROWTH * earlierBytes);
    }

    private static int windowStart(List<TurnReply> turns, int end, long lengthNs) {
        int start = end;
        for (long ns = 0; start > 0 && ns < lengthNs; start--) {
            ns += turns.get(start - 1).ns();
        }
        return start;
    }

    private static double passNs(List<TurnReply> turns) {
        return total(turns, TurnReply::ns) / total(turns, TurnReply::passes);
    }

    private static double total(List<TurnReply> turns, ToLongFunction<TurnReply> figure) {
        return (double) turns.stream().mapToLong(figure).sum();
    }
}
