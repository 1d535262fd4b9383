package readbench.core.measure;

import java.io.IOException;
import java.time.Duration;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import readbench.core.fileset.FileSet;
import readbench.core.fileset.PageCache;
import readbench.core.plan.Capacity;
import readbench.core.plan.WorkloadPlan;
import readbench.core.protocol.RunnerException;
import readbench.core.protocol.StyleSupport;
import readbench.report.model.Cache;
import readbench.report.model.Concurrency;
import readbench.report.model.Operation;
import readbench.report.model.Place;
import readbench.report.model.Work;

/** Puts the page cache in the state that a workload claims, before each of its runs. */
final class CachePreparer {
    private final long availableBytes;
    private final long storedBytes;
    /** Whether one workload's files may evict another's by their number alone. */
    private final boolean nearFileLimit;

    private final Set<List<Object>> warmed = new HashSet<>();
    private long hungriestBytes;

    CachePreparer(Collection<PreparedWorkload> prepared, Capacity capacity) {
        this.availableBytes = capacity.availableBytes();
        Map<Object, WorkloadPlan> sets = new HashMap<>();
        for (PreparedWorkload workload : prepared) {
            sets.put(workload.plan().filesKey(), workload.plan());
            // Copies can push files out of the page cache, so they count as a runner's memory.
            ran(
                    workload.plan().work().op() == Operation.COPY
                            ? 2 * workload.plan().bytes()
                            : 0);
        }
        this.storedBytes =
                sets.values().stream().mapToLong(WorkloadPlan::storedBytes).sum();
        this.nearFileLimit = sets.values().stream()
                        .mapToLong(WorkloadPlan::countDistinctFiles)
                        .sum()
                > capacity.maxCachedFiles() / 2;
    }

    void prepare(PreparedWorkload workload, LaunchedRuntime runtime, Duration timeout) throws IOException {
        if (workload.files() == null || !workload.plan().work().op().opensFiles()) {
            return;
        }
        if (workload.plan().work().cache() == Cache.COLD) {
            warmed.clear(); // Another workload's set may hold the same files.
            PageCache.evict(workload.files().set());
        } else if (warmed.add(List.of(workload.plan().filesKey(), runtime.place()))
                || nearFileLimit
                || storedBytes + hungriestBytes > availableBytes / 2) {
            warm(workload, workload.files().set(), runtime, timeout);
        }
    }

    /** Notes a runner's memory, which may have pushed files out of the cache. */
    void ran(long peakBytes) {
        hungriestBytes = Math.max(hungriestBytes, peakBytes);
    }

    private void warm(PreparedWorkload workload, FileSet files, LaunchedRuntime runtime, Duration timeout)
            throws IOException {
        if (runtime.place() == Place.LOCAL) {
            PageCache.warm(files);
            return;
        }
        // Only a runner can reach a container's files.
        Work read = Work.plain(Operation.READ);
        for (StyleSupport offer : runtime.description().offers().stream()
                .filter(each -> each.lacks(read).isEmpty())
                .limit(1)
                .toList()) {
            try {
                runtime.runner()
                        .run(
                                workload.job(runtime.place(), offer.style().name(), Concurrency.ONE, read)
                                        .firstPass(false),
                                timeout);
            } catch (RunnerException e) {
                warmed.clear(); // The next case tries again, in its own runtime.
            }
        }
    }
}
