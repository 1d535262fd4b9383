package readbench.core.protocol;

import org.jspecify.annotations.Nullable;

/** @param switches context switches; null where the runner cannot count them */
public record CpuUse(long userNs, long systemNs, @Nullable Long switches) {
    public static final CpuUse ZERO = new CpuUse(0, 0, null);

    static CpuUse of(Fields reply, String step) {
        return new CpuUse(
                reply.number(step + "_user_ns"),
                reply.number(step + "_system_ns"),
                reply.numberIfPresent(step + "_switches"));
    }

    /** Adds the times of {@code other}, and keeps this {@code switches}. */
    public CpuUse add(CpuUse other) {
        return new CpuUse(userNs + other.userNs, systemNs + other.systemNs, switches);
    }

    /** Clamps each time at 0. */
    public CpuUse subtract(CpuUse other) {
        return new CpuUse(Math.max(0, userNs - other.userNs), Math.max(0, systemNs - other.systemNs), switches);
    }

    CpuUse scale(double factor) {
        return new CpuUse(Math.round(userNs * factor), Math.round(systemNs * factor), switches);
    }

    public long totalNs() {
        return userNs + systemNs;
    }
}
