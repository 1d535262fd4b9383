package readbench.core.host;

import java.util.Optional;
import java.util.Set;

/** Reads the processes of this machine. */
public interface ProcessTable {
    Set<Long> listPids();

    /** Returns empty if the process has been reaped. */
    Optional<ProcessSample> sampleProcess(long pid);

    /**
     * Returns whether the process is in the process group {@code groupId}, or has inherited the {@code marker} that
     * supervise.bash sets.
     */
    boolean belongsToTree(long pid, long groupId, long marker);

    /** Makes this process the parent of its orphaned descendants, where the system allows it. */
    void adoptOrphans();
}
