package readbench.report.model;

import org.jspecify.annotations.Nullable;

/**
 * What a case's untimed passes showed. Its presence means that every byte matched the core's CRC-32.
 *
 * @param inFlight the most operations in flight at once; 0 where the user's code schedules them
 * @param stallNs the longest time that the event loop did not turn; null where there is none
 * @param cloned whether the system cloned the files instead of copying them; null unless copying
 * @param cached whether the user's code serves later passes from memory; null where that was not tried
 * @param printedBytes what the user's code printed in its first process, beyond what it does as it loads
 */
public record Verification(
        int inFlight,
        @Nullable Integer peakThreads,
        @Nullable Long stallNs,
        @Nullable Boolean cloned,
        @Nullable Boolean cached,
        @Nullable Long printedBytes) {}
