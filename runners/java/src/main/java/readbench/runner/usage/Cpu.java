package readbench.runner.usage;

import java.util.Map;

/** CPU time: an exact total, and coarser figures for user and system time that say how to divide it. */
public record Cpu(long totalNanos, long coarseUserNanos, long coarseSystemNanos, long switches) {
    static final long TICK_NANOS = 10_000_000;

    public Cpu since(Cpu earlier) {
        return new Cpu(
                totalNanos - earlier.totalNanos,
                coarseUserNanos - earlier.coarseUserNanos,
                coarseSystemNanos - earlier.coarseSystemNanos,
                switches - earlier.switches);
    }

    public long userNanos() {
        return wholeNanos() - systemNanos();
    }

    public long systemNanos() {
        return coarseNanos() == 0 ? 0 : Math.round(wholeNanos() * ((double) coarseSystemNanos / coarseNanos()));
    }

    public void write(String step, Map<String, Object> result) {
        result.put(step + "_user_ns", userNanos());
        result.put(step + "_system_ns", systemNanos());
        if (switches > 0) {
            result.put(step + "_switches", switches);
        }
    }

    /** The exact total misses threads that have ended. The coarse one has them, and is right to two ticks. */
    private long wholeNanos() {
        return Math.max(0, totalNanos < coarseNanos() - 2 * TICK_NANOS ? coarseNanos() : totalNanos);
    }

    private long coarseNanos() {
        return coarseUserNanos + coarseSystemNanos;
    }
}
