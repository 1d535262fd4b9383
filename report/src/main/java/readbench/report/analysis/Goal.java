package readbench.report.analysis;

/** What the reader's program needs most. */
public enum Goal {
    /** The workload's own metric, where that is not one of the next two's. */
    OWN_METRIC,
    /** One-shot time. */
    TOOL,
    /** Steady time, without blocking the event loop. */
    SERVER
}
