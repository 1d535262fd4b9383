package readbench.report.model;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One case in one round, in fresh processes. Figures of a pass are per pass.
 *
 * @param round the round that it ran in, from 1
 * @param processNs how long its processes worked for it: bookkeeping, never ranked
 * @param steadyNs null when only the first pass was timed
 * @param settled whether pass times had stopped falling before the steady passes; null without them
 * @param warmupNs the mean pass time in each warm-up window
 * @param warmupPasses the number of passes in each warm-up window
 * @param userNs per steady pass, or from launch to the end of the only pass; so too systemNs and contextSwitches
 * @param sharedProcess whether other cases took their turns in its process; null without turns
 * @param groups one, or several for the case that joins the groups of a round; null without turns
 * @param stallNs the longest time that the event loop did not turn in an untimed pass; null where it was not watched
 * @param retainedRssBytes after the timed turns; null without a process of its own for them
 * @param readingNs a steady pass that only reads; null unless the work computes too
 */
public record Run(
        int round,
        long processNs,
        long startupNs,
        long firstNs,
        @Nullable Long steadyNs,
        long steadyPasses,
        @Nullable Boolean settled,
        List<Long> warmupNs,
        List<Long> warmupPasses,
        long userNs,
        long systemNs,
        @Nullable Long contextSwitches,
        long idleRssBytes,
        long peakRssBytes,
        long files,
        long bytes,
        @Nullable Boolean sharedProcess,
        @Nullable List<GroupTime> groups,
        @Nullable Long stallNs,
        @Nullable Long retainedRssBytes,
        @Nullable Long readingNs) {
    /** The approximate cost of spawning and reaping a process, beyond its one-shot time. */
    private static final long LAUNCH_OVERHEAD_NS = 30_000_000;

    /** Estimates the duration of a run of the same case that ends after its first pass. */
    public long estimateFirstPassRunNs() {
        return startupNs + firstNs + LAUNCH_OVERHEAD_NS;
    }
}
