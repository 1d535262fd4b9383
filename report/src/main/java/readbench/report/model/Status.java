package readbench.report.model;

/** Only an {@code OK} case with at least one run is ranked. */
public enum Status implements Word {
    OK,
    FAILED,
    SKIPPED
}
