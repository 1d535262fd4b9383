package readbench.core.launch;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import readbench.core.host.ProcessSample;
import readbench.core.protocol.CpuUse;
import readbench.core.protocol.TreeUsage;
import readbench.core.protocol.TurnReply;

/**
 * A runner and all its descendants at one instant.
 *
 * @param runnerPids the launched process, and the real runner if that is a wrapper script. A runner reports its own CPU
 *     time, so theirs is not child CPU time
 */
public record TreeSnapshot(List<ProcessSample> processes, Set<Long> runnerPids) {
    public static final TreeSnapshot EMPTY = new TreeSnapshot(List.of(), Set.of());

    /** Skips a child between fork and exec, which reports its parent's pages as its own. */
    public long sumResidentBytes() {
        return processes.stream()
                .filter(process -> runnerPids.contains(process.pid())
                        || !process.preExec()
                        || process.ownCpu().totalNs() > 0)
                .mapToLong(ProcessSample::residentBytes)
                .sum();
    }

    boolean hasChildProcesses() {
        return processes.size() > 1 || processes.stream().anyMatch(ProcessSample::hasReapedChild);
    }

    /** Returns the zombies whose parent is outside the tree. Once reaped, their counters leave the tree's sums. */
    List<ProcessSample> findOrphanedZombies() {
        Set<Long> pids = processes.stream().map(ProcessSample::pid).collect(Collectors.toSet());
        return processes.stream()
                .filter(process -> process.zombie() && !pids.contains(process.parentPid()))
                .toList();
    }

    /**
     * Returns the keys to add to the reply of a turn that started at {@code previous} and ended at this snapshot.
     *
     * @param previous whose orphaned zombies were reaped before the turn
     * @param reapedOrphanCpu of orphans that were reaped during the turn, if any were; their I/O counters are lost
     */
    public Map<String, String> describeUsageSince(TreeSnapshot previous, Optional<CpuUse> reapedOrphanCpu) {
        List<ProcessSample> reaped = previous.findOrphanedZombies();
        TreeSnapshot start = new TreeSnapshot(
                previous.processes.stream()
                        .filter(process -> !reaped.contains(process))
                        .toList(),
                previous.runnerPids);
        CpuUse childCpu = sumChildCpu().add(reapedOrphanCpu.orElse(CpuUse.ZERO)).subtract(start.sumChildCpu());
        Map<String, String> keys = new HashMap<>();
        keys.put(TurnReply.CHILD_STEP + "_user_ns", Long.toString(childCpu.userNs()));
        keys.put(TurnReply.CHILD_STEP + "_system_ns", Long.toString(childCpu.systemNs()));
        sumIoCounters()
                .flatMap(end -> start.sumIoCounters()
                        .map(before -> new TreeUsage(
                                end.readBytes() - before.readBytes(), end.pageFaults() - before.pageFaults())))
                .filter(usage -> reapedOrphanCpu.isEmpty() && usage.readBytes() >= 0 && usage.pageFaults() >= 0)
                .ifPresent(usage -> {
                    keys.put(TreeUsage.READ_BYTES_KEY, Long.toString(usage.readBytes()));
                    keys.put(TreeUsage.PAGE_FAULTS_KEY, Long.toString(usage.pageFaults()));
                });
        return keys;
    }

    /** Returns the CPU time of every process that has been in the tree, except {@code runnerPids}. */
    public CpuUse sumChildCpu() {
        return processes.stream()
                .map(process -> runnerPids.contains(process.pid())
                        ? process.reapedCpu()
                        : process.reapedCpu().add(process.ownCpu()))
                .reduce(CpuUse.ZERO, CpuUse::add);
    }

    private Optional<TreeUsage> sumIoCounters() {
        long readBytes = 0;
        long pageFaults = 0;
        for (ProcessSample process : processes) {
            TreeUsage counters = process.ioCounters();
            if (counters == null) {
                return Optional.empty();
            }
            readBytes += counters.readBytes();
            pageFaults += counters.pageFaults();
        }
        return Optional.of(new TreeUsage(readBytes, pageFaults));
    }
}
