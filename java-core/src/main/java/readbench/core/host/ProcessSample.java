package readbench.core.host;

import org.jspecify.annotations.Nullable;
import readbench.core.protocol.CpuUse;
import readbench.core.protocol.TreeUsage;

/**
 * One process's state and cumulative counters.
 *
 * @param preExec whether it has not called exec since it was forked
 * @param reapedCpu of the descendants that it has waited for
 * @param ioCounters of itself and those descendants; null where they cannot be read
 */
public record ProcessSample(
        long pid,
        long parentPid,
        boolean zombie,
        boolean preExec,
        boolean hasReapedChild,
        CpuUse ownCpu,
        CpuUse reapedCpu,
        @Nullable TreeUsage ioCounters,
        long residentBytes) {}
