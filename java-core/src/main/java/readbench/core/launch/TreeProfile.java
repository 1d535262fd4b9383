package readbench.core.launch;

import readbench.core.protocol.CpuUse;
import readbench.core.protocol.Fields;

/**
 * What a process and all its descendants used, from its launch to its exit.
 *
 * @param peakResidentBytes the largest sampled sum over the processes
 */
public record TreeProfile(Fields result, boolean hasChildProcesses, CpuUse cpu, long peakResidentBytes) {}
