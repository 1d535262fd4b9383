package readbench.core.check;

import java.util.List;
import java.util.stream.IntStream;
import readbench.core.fileset.FileAnswer;
import readbench.core.protocol.TurnReply;

/**
 * Decides whether passes spent too little time in the kernel to have asked it about every file. It needs no I/O counters,
 * so it also covers {@code stat} and {@code list}. Each floor is several times below the cost on the fastest machines.
 */
public final class KernelTimeCheck {
    private static final long MIN_NS_PER_FILE = 100;
    private static final long MIN_NS_PER_DIRECTORY_ENTRY = 10;

    /** Linux divides CPU time into user and system time by sampling, at as little as 100 Hz. */
    private static final long SAMPLING_ERROR_NS = 30_000_000;

    private KernelTimeCheck() {}

    /** @param turns of one process, each of whose passes had the {@code expected} result */
    public static boolean detectsCache(Expected expected, List<TurnReply> turns) {
        // One listing can show that many paths are absent, so those need no time of their own.
        long fileCount = IntStream.range(0, expected.count())
                .filter(index -> !expected.original(index).equals(FileAnswer.NOTHING))
                .count();
        long minNsPerPass =
                fileCount * (expected.work().op().listsTree() ? MIN_NS_PER_DIRECTORY_ENTRY : MIN_NS_PER_FILE);
        long passCount = turns.stream().mapToLong(TurnReply::passes).sum();
        long systemNs = turns.stream().mapToLong(turn -> turn.cpu().systemNs()).sum();
        return systemNs + SAMPLING_ERROR_NS < passCount * minNsPerPass;
    }
}
