package readbench.report.model;

/** Whether the files' contents are in the page cache when a run starts. */
public enum Cache implements Word {
    WARM,
    COLD
}
