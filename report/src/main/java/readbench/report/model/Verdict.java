package readbench.report.model;

/** For CPU and memory, {@code FASTER} means less and {@code SLOWER} more. */
public enum Verdict implements Word {
    FASTER,
    SLOWER,
    SAME,
    INCONCLUSIVE
}
