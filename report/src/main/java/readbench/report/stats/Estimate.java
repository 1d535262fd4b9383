package readbench.report.stats;

import org.jspecify.annotations.Nullable;

/** A finite figure and its 95% interval. Both ends are null when there are too few runs for one. */
public record Estimate(
        double value, @Nullable Double low, @Nullable Double high) {

    /** Whether the whole interval is above the bound. Without an interval nothing is. */
    public boolean above(double bound) {
        return low != null && low > bound;
    }

    public boolean below(double bound) {
        return high != null && high < bound;
    }

    /** Whether a ratio's whole interval says that neither side exceeds the other by the margin. */
    public boolean within(double margin) {
        return above(1 / (1 + margin)) && below(1 + margin);
    }
}
