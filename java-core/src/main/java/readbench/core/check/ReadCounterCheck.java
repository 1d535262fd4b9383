package readbench.core.check;

import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import readbench.core.protocol.TreeUsage;
import readbench.core.protocol.TurnReply;

/**
 * Decides from the kernel's counters whether passes read less than their files hold.
 *
 * @param method how the code gets a file's contents when it has no cached copy
 * @param maxFileBytes the largest size for which {@code method} is known; larger files are left out
 */
public record ReadCounterCheck(Method method, long maxFileBytes) {
    public static final ReadCounterCheck DISABLED = new ReadCounterCheck(Method.UNCOUNTED, 0);

    /** Allows for a child process that exits while its counters are being read. */
    private static final double MIN_READ_FRACTION = 0.98;

    public enum Method {
        /** Read system calls, whose bytes the kernel counts. */
        READ_CALLS,
        /** Possibly memory mappings: mapping a file anew causes at least one page fault. */
        MAPPINGS,
        /** Neither, as with io_uring, or the platform has no counters. */
        UNCOUNTED
    }

    /** @param turns of one process, each of whose passes had the {@code expected} result */
    public boolean detectsCache(Expected expected, List<TurnReply> turns) {
        long passCount = 0;
        long readBytes = 0;
        long pageFaults = 0;
        for (TurnReply turn : turns) {
            TreeUsage usage = Objects.requireNonNullElse(turn.treeUsage(), new TreeUsage(0, 0));
            passCount += turn.treeUsage() == null ? 0 : turn.passes() + turn.leadPasses();
            readBytes += usage.readBytes();
            pageFaults += usage.pageFaults();
        }
        double unreadBytes = MIN_READ_FRACTION * passCount * listSizes(expected).sum() - readBytes;
        return switch (method) {
            case READ_CALLS -> unreadBytes > 0;
            case MAPPINGS ->
                unreadBytes > (double) pageFaults * listSizes(expected).max().orElse(0);
            case UNCOUNTED -> false;
        };
    }

    private LongStream listSizes(Expected expected) {
        return IntStream.range(0, expected.count())
                .mapToLong(index -> expected.original(index).size())
                .filter(size -> size <= maxFileBytes);
    }
}
