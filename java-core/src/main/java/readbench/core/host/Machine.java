package readbench.core.host;

import readbench.report.model.Host;

/**
 * A Docker engine's machine, as its containers see it.
 *
 * @param availableBytes the memory that the page cache can have
 * @param ceilingBytes each container's memory limit
 * @param freeDiskBytes free in the containers' volume; {@code Long.MAX_VALUE} where that cannot be seen
 */
public record Machine(Host host, long availableBytes, long ceilingBytes, long freeDiskBytes) {}
