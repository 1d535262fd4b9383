package readbench.core.launch;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.locks.LockSupport;
import readbench.core.host.Platform;
import readbench.core.host.ProcessSample;
import readbench.core.host.ProcessTable;
import readbench.core.libc.Libc;

/** Samples, suspends and kills a local process with all its descendants, including detached and orphaned ones. */
final class ProcessTree {
    /** As a limit in KiB, a marker is at least 1 PiB. */
    private static final long MIN_MARKER = 1L << 40;

    private static final int SIGKILL = 9;
    private static final int WNOHANG = 1;
    private static final Duration KILL_POLL_INTERVAL = Duration.ofMillis(1);

    private final Platform platform = Platform.current();
    private final ProcessTable table = platform.getProcessTable();
    private final long marker = ThreadLocalRandom.current().nextLong(MIN_MARKER, 2 * MIN_MARKER);
    private final String lastArgument;
    private final Set<Long> memberPids = new HashSet<>();
    private final Set<Long> runnerPids = new HashSet<>();
    /** The members whose command line has been read. */
    private final Set<Long> inspectedPids = new HashSet<>();
    /** Each process is classified once, so that a scan reads only the new ones. */
    private Set<Long> classifiedPids = table.listPids();

    private long rootPid;

    /** Must be called before {@code command} starts. */
    ProcessTree(List<String> command) {
        this.lastArgument = command.getLast();
        table.adoptOrphans();
    }

    /** Returns the number that supervise.bash passes on to every process of the tree. */
    long getMarker() {
        return marker;
    }

    /** @param pid of the launched process, which leads its own process group */
    synchronized void setRoot(long pid) {
        rootPid = pid;
        memberPids.add(pid);
        runnerPids.add(pid);
    }

    synchronized TreeSnapshot takeSnapshot() {
        discoverMembers();
        return sampleMembers();
    }

    /**
     * Returns the snapshot at the end of a turn, and reaps the orphans that exited in it.
     *
     * @param suspend whether to stop every process first
     */
    synchronized TreeSnapshot finishTurn(boolean suspend) {
        do {
            if (suspend) {
                signalMembers(platform.stopSignal());
            }
        } while (discoverMembers() && suspend);
        TreeSnapshot snapshot = sampleMembers();
        snapshot.findOrphanedZombies().forEach(this::reapZombie);
        return snapshot;
    }

    synchronized void resume() {
        signalMembers(platform.continueSignal());
    }

    /** Kills every process, and waits up to {@code timeout} for them to exit. */
    synchronized void kill(Duration timeout) {
        long deadline = System.nanoTime() + timeout.toNanos();
        while (System.nanoTime() - deadline < 0) {
            List<ProcessSample> remaining = takeSnapshot().processes();
            signalMembers(SIGKILL);
            // A process that exits during a scan may have forked first, so scan once more.
            if (remaining.stream().allMatch(process -> process.zombie() && reapZombie(process)) && !discoverMembers()) {
                return;
            }
            LockSupport.parkNanos(KILL_POLL_INTERVAL.toNanos());
        }
    }

    /** Returns false if it is our child and still has a running thread. */
    private boolean reapZombie(ProcessSample zombie) {
        return Libc.call("waitpid", zombie.pid(), 0, WNOHANG) != 0;
    }

    private void signalMembers(int signal) {
        if (memberPids.contains(rootPid)) {
            Libc.call("kill", -rootPid, signal);
        }
        memberPids.forEach(pid -> Libc.call("kill", pid, signal));
    }

    private TreeSnapshot sampleMembers() {
        List<ProcessSample> processes = memberPids.stream()
                .flatMap(pid -> table.sampleProcess(pid).stream())
                .toList();
        for (ProcessSample process : processes) {
            if (!process.preExec() && inspectedPids.add(process.pid()) && isWrappedRunner(process.pid())) {
                runnerPids.add(process.pid());
            }
        }
        return new TreeSnapshot(processes, Set.copyOf(runnerPids));
    }

    /** A wrapper script passes its last argument, the unique result path, on to the real runner. */
    private boolean isWrappedRunner(long pid) {
        return pid != rootPid
                && ProcessHandle.of(pid)
                        .flatMap(process -> process.info().commandLine())
                        .filter(line -> line.endsWith(" " + lastArgument))
                        .isPresent();
    }

    /** Returns whether it found a new member. */
    private boolean discoverMembers() {
        if (rootPid == 0) {
            return false;
        }
        Set<Long> pids = table.listPids();
        memberPids.retainAll(pids);
        runnerPids.retainAll(pids);
        inspectedPids.retainAll(pids);
        List<ProcessSample> candidates = new ArrayList<>();
        for (long pid : pids) {
            if (!classifiedPids.contains(pid) && !memberPids.contains(pid)) {
                table.sampleProcess(pid).ifPresent(candidates::add);
            }
        }
        classifiedPids = pids;
        boolean found = false;
        // A child may be listed before its parent.
        while (candidates.removeIf(this::addIfMember)) {
            found = true;
        }
        return found;
    }

    private boolean addIfMember(ProcessSample process) {
        if (!memberPids.contains(process.parentPid()) && !table.belongsToTree(process.pid(), rootPid, marker)) {
            return false;
        }
        memberPids.add(process.pid());
        return true;
    }
}
