package readbench.graaljs;

import java.util.Queue;

/**
 * Watches a queue for a moment before its reader goes to sleep, since waking a thread takes longer than reading a
 * cached file. Where that does not pay, as on a slow disk or a busy CPU, it tries ever more seldom.
 */
final class Spinner {
    private static final long SPIN_NANOS = 30_000;
    private static final int MOST_SKIPS = 64;
    private static final boolean ONE_CPU = Runtime.getRuntime().availableProcessors() == 1;

    private int backOff;
    private int skips;

    /** Whether an item came. For one thread at a time. */
    boolean spinWhileEmpty(Queue<?> queue) {
        if (ONE_CPU) {
            return false;
        }
        if (skips > 0) {
            skips--;
            return false;
        }
        long start = System.nanoTime();
        while (queue.isEmpty()) {
            if (System.nanoTime() - start > SPIN_NANOS) {
                skips = backOff / 4;
                backOff = Math.min(2 * backOff + 1, 4 * MOST_SKIPS);
                return false;
            }
            Thread.onSpinWait();
        }
        backOff = 0;
        return true;
    }
}
