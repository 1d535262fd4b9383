package readbench.core.launch;

import readbench.core.protocol.Fields;

/**
 * A runner's process that ended with a result.
 *
 * @param launchedEpochNs the wall clock, on the runner's own machine, just before the process was started
 */
public record Exit(Fields result, long launchedEpochNs, long processNs, long printedBytes) {}
