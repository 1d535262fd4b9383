package readbench.report.model;

/**
 * A run's timed turns within one group: the cases that took turns with each other. Times are per pass.
 *
 * @param group the same number in the runs of all its cases, and in no others
 * @param steadyError the relative standard error that the turns show, less what the whole group shared; so too cpuError
 */
public record GroupTime(int group, long steadyNs, long cpuNs, double steadyError, double cpuError) {}
