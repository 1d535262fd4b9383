package readbench.core.docker;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.apache.commons.lang3.math.NumberUtils;
import readbench.core.host.ProcStat;
import readbench.core.host.ProcessSample;
import readbench.core.launch.TreeSnapshot;
import readbench.core.protocol.CpuUse;
import readbench.core.protocol.Fields;

/**
 * The output of container.sh's {@code print_tree}.
 *
 * @param reapedOrphanCpu of the orphans that the container's first process reaped during the call, if any
 */
record ContainerTree(TreeSnapshot snapshot, Optional<CpuUse> reapedOrphanCpu) {
    static ContainerTree parse(Fields output) {
        List<ProcessSample> processes = new ArrayList<>();
        Set<Long> runnerPids = new HashSet<>();
        output.below("proc.stat.").forEach((pid, text) -> {
            Long readBytes = output.find("proc.rchar." + pid).map(Long::valueOf).orElse(null);
            long residentBytes = NumberUtils.toLong(output.text("proc.rss_kib." + pid)) * 1024;
            ProcStat.parse(Long.parseLong(pid), text)
                    .map(stat -> stat.toSample(readBytes, residentBytes))
                    .ifPresent(process -> {
                        processes.add(process);
                        if (!process.preExec()
                                && output.find("proc.runner." + pid).isPresent()) {
                            runnerPids.add(process.pid());
                        }
                    });
        });
        ProcStat before = parseStat(output, "proc.init_before");
        ProcStat after = parseStat(output, "proc.init_after");
        return new ContainerTree(
                new TreeSnapshot(processes, runnerPids),
                Optional.of(after.getReapedCpu().subtract(before.getReapedCpu()))
                        .filter(_ -> after.getReapedPageFaults() > before.getReapedPageFaults()));
    }

    /** Parses the stat line of one of container.sh's own processes. */
    static ProcStat parseStat(Fields output, String key) {
        return ProcStat.parse(0, output.text(key)).orElseThrow();
    }
}
