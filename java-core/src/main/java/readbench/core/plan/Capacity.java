package readbench.core.plan;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import readbench.core.host.Machine;
import readbench.core.host.Platform;
import readbench.core.protocol.StyleSupport;
import readbench.report.model.Cache;
import readbench.report.model.Concurrency;
import readbench.report.model.Operation;
import readbench.report.text.Figures;

/**
 * The cores, memory and disk of the machine that runs a case.
 *
 * @param availableBytes the memory that the page cache can have
 * @param maxCachedFiles how many files the page cache can hold
 * @param ceilingBytes the memory at which a runner is ended
 * @param diskShortfalls why a workload's files do not fit on the disk, by its name
 */
public record Capacity(
        int cores, long availableBytes, long maxCachedFiles, long ceilingBytes, Map<String, String> diskShortfalls) {
    private static final double CEILING_SHARE = 0.85;
    private static final double GROUP_SHARE = 0.7;

    /** On this machine. */
    public static Capacity of(
            List<WorkloadPlan> workloads,
            int cores,
            long availableBytes,
            Optional<Long> ceilingBytes,
            long freeDiskBytes) {
        return new Capacity(
                cores,
                availableBytes,
                Platform.current().getMaxCachedFiles(),
                ceilingBytes.orElse((long) (availableBytes * CEILING_SHARE)),
                diskShortfalls(workloads, freeDiskBytes, true, "choose another with --data-dir"));
    }

    /** @param localDiskBytes free on this machine, where files are generated before they are sent to the engine */
    public static Capacity inContainers(List<WorkloadPlan> workloads, Machine engine, long localDiskBytes) {
        Map<String, String> diskShortfalls = diskShortfalls(
                workloads, localDiskBytes, false, "files are generated on this machine first, so free some here");
        diskShortfalls.putAll(
                diskShortfalls(workloads, engine.freeDiskBytes(), true, "give Docker more, or use --where local"));
        return new Capacity(
                engine.host().cores(), engine.availableBytes(), Long.MAX_VALUE, engine.ceilingBytes(), diskShortfalls);
    }

    /** All generated sets exist at once, so that rounds can mix them. Those that come first get the disk. */
    private static Map<String, String> diskShortfalls(
            List<WorkloadPlan> workloads, long freeDiskBytes, boolean holdsCopies, String advice) {
        Map<String, String> diskShortfalls = new HashMap<>();
        Set<Object> made = new HashSet<>();
        long stored = 0;
        long copied = 0;
        for (WorkloadPlan workload : workloads) {
            long files =
                    workload.collected() != null || made.contains(workload.filesKey()) ? 0 : workload.storedBytes();
            // The verifying pass makes a second set of copies.
            long copies =
                    Math.max(copied, holdsCopies && workload.work().op() == Operation.COPY ? 2 * workload.bytes() : 0);
            if (stored + files + copies > freeDiskBytes * 0.95) {
                diskShortfalls.put(
                        workload.name(),
                        "needs " + Figures.bytes(files + copies) + " of disk, and "
                                + Figures.bytes(freeDiskBytes - stored) + " is free; " + advice);
            } else {
                made.add(workload.filesKey());
                stored += files;
                copied = copies;
            }
        }
        return diskShortfalls;
    }

    /** What the live runners of a group may hold together: they can still grow, and the files must stay cached. */
    public long groupBytes(long storedBytes) {
        return (long) (GROUP_SHARE * Math.min(ceilingBytes, availableBytes - storedBytes));
    }

    /** Why the case plainly cannot run here, with the numbers. */
    Optional<String> skipReason(WorkloadPlan workload, StyleSupport offer, Concurrency limit) {
        if (diskShortfalls.containsKey(workload.name())) {
            return Optional.of(diskShortfalls.get(workload.name()));
        }
        boolean warm = workload.work().op().opensFiles() && workload.work().cache() == Cache.WARM;
        if (warm && workload.countDistinctFiles() > maxCachedFiles) {
            return Optional.of("cannot be warm: the set has " + Figures.count(workload.countDistinctFiles(), "file")
                    + ", and macOS caches at most kern.maxvnodes=" + maxCachedFiles
                    + "; use --cache cold or fewer files, or raise that with sysctl");
        }
        if (warm && workload.storedBytes() > availableBytes * 0.8) {
            return Optional.of("cannot be warm: the files take " + Figures.bytes(workload.storedBytes())
                    + ", and the page cache can have " + Figures.bytes(availableBytes)
                    + "; use --cache cold or fewer files");
        }
        long inFlight = workload.work().keep() ? workload.count() : Math.min(limit.limit(), workload.count());
        long needed = Math.max(workload.largest(), inFlight * (workload.bytes() / workload.count()));
        if (holdsContents(workload, offer) && needed > ceilingBytes) {
            return Optional.of("needs " + Figures.bytes(needed) + " of memory to hold " + inFlight
                    + " at once, and the ceiling is " + Figures.bytes(ceilingBytes));
        }
        return Optional.empty();
    }

    static boolean holdsContents(WorkloadPlan workload, StyleSupport offer) {
        Operation op = workload.work().op();
        return op.opensFiles()
                && op != Operation.COPY
                && !offer.style().tuned()
                && !offer.streams().contains(op.word());
    }
}
