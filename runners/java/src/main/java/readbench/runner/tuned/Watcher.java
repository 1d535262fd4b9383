package readbench.runner.tuned;

import java.io.FileInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/** Adds threads to a pass whose reads block: they go to a disk, or are too slow to have come from memory. */
public final class Watcher extends Thread {
    private static final long FIRST_TICK_NANOS = 1_000_000;
    private static final long LONGEST_TICK_NANOS = 10_000_000;
    private static final long SLOW_READ_NANOS = 200_000;
    /** One slow tick may be the scheduler's doing, or the collector's. */
    private static final int SLOW_TICKS = 3;

    private static final int GROWTH = 4;

    private final WorkerPool pool;
    private final byte[] buffer = new byte[512];
    private @Nullable PassWork watched;
    private int lastReads;
    private int slowTicks;
    private String lastFetched = "";

    public Watcher(WorkerPool pool) {
        super("watcher");
        this.pool = pool;
        setDaemon(true);
    }

    @Override
    public void run() {
        // Ticks lengthen as time goes by, so that watching costs a long job next to nothing.
        for (long tick = FIRST_TICK_NANOS; ; tick = Math.min(tick + tick / 8, LONGEST_TICK_NANOS)) {
            PassWork current = pool.current();
            if (current != null && current.batches.hasMore() && current.batches.threads < current.cursors.length) {
                watch(current, tick);
            }
            LockSupport.parkNanos(tick);
        }
    }

    @SuppressWarnings("ReferenceEquality")
    private void watch(PassWork current, long tick) {
        int threads = current.batches.threads;
        int reads = 0;
        for (int thread = 0; thread < threads; thread++) {
            reads += current.cursors[thread].reads;
        }
        String fetched = fetchedBytes();
        boolean same = current == watched;
        slowTicks = same && (reads - lastReads) * SLOW_READ_NANOS < tick * threads ? slowTicks + 1 : 0;
        if (slowTicks >= SLOW_TICKS || (same && !fetched.equals(lastFetched))) {
            try {
                pool.widen(current, threads * GROWTH);
            } catch (OutOfMemoryError noMoreThreads) {
                // The threads that there are will finish the pass.
            }
        }
        watched = current;
        lastReads = reads;
        lastFetched = fetched;
    }

    /** Linux's count of what this process has had to fetch from storage. Elsewhere it never changes. */
    private String fetchedBytes() {
        try (var in = new FileInputStream("/proc/self/io")) {
            var counts = new String(buffer, 0, in.readNBytes(buffer, 0, buffer.length), StandardCharsets.ISO_8859_1);
            int start = Math.max(0, counts.indexOf("read_bytes"));
            return counts.substring(start, counts.indexOf('\n', start) + 1);
        } catch (IOException none) {
            return lastFetched;
        }
    }
}
