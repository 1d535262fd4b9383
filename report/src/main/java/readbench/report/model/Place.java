package readbench.report.model;

/** Where a runner's process runs. */
public enum Place implements Word {
    LOCAL,
    DOCKER
}
