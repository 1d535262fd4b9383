package readbench.graaljs;

import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;

/**
 * The threads that make asynchronous file calls. Waking a thread costs more than reading a cached file, so while calls
 * are quick, only as many workers are awake as there are cores beside the event loop's. A slow or blocked call wakes
 * all.
 */
final class IoPool {
    /** As many as Node has by default. */
    private static final int THREADS = 4;

    private static final int SPARE_CORES = Math.clamp(Runtime.getRuntime().availableProcessors() - 1, 1, THREADS);
    private static final long SLOW_CALL_NANOS = 40_000;
    private static final int QUICK_CALLS_TO_NARROW = 8;
    private static final long BLOCKED_NANOS = 2_000_000;

    private final Queue<FileRequest> requests = new ConcurrentLinkedQueue<>();
    private final Semaphore wakeUps = new Semaphore(0);
    private final AtomicInteger awake = new AtomicInteger();
    private final Mailbox<FileRequest> completions;
    private volatile int width = SPARE_CORES;
    private boolean started;

    IoPool(Mailbox<FileRequest> completions) {
        this.completions = completions;
    }

    /** From the event loop's thread only. */
    void submit(FileRequest request) {
        if (!started) {
            started = true;
            for (int i = 0; i < THREADS; i++) {
                new Worker(i).start();
            }
            new Watcher().start();
        }
        requests.add(request);
        wakeOne();
    }

    private void wakeOne() {
        for (int count = awake.get(); count < width && !requests.isEmpty(); count = awake.get()) {
            if (awake.compareAndSet(count, count + 1)) {
                wakeUps.release();
                return;
            }
        }
    }

    private final class Worker extends Thread {
        private final Spinner spinner = new Spinner();
        private int quickCalls;
        private int slowCalls;

        Worker(int number) {
            super("io-" + number);
            setDaemon(true);
        }

        @Override
        public void run() {
            while (true) {
                wakeUps.acquireUninterruptibly();
                while (work()) {
                    // Each turn is a call of its own, so that the JVM compiles it soon.
                }
                awake.decrementAndGet();
                wakeOne(); // A request may have come while this worker still counted as awake.
            }
        }

        /** Makes a call or waits a moment for one, and says whether to stay awake. */
        private boolean work() {
            FileRequest request = requests.poll();
            if (request == null) {
                return awake.get() <= SPARE_CORES && spinner.spinWhileEmpty(requests);
            }
            wakeOne();
            long start = System.nanoTime();
            request.perform();
            adjustWidth(System.nanoTime() - start);
            completions.post(request);
            return awake.get() <= width;
        }

        /** One slow call may be the scheduler's doing. */
        private void adjustWidth(long nanos) {
            if (nanos > SLOW_CALL_NANOS) {
                quickCalls = 0;
                if (++slowCalls > 1) {
                    width = THREADS;
                }
            } else if (++quickCalls == QUICK_CALLS_TO_NARROW) {
                quickCalls = 0;
                slowCalls = 0;
                if (width != SPARE_CORES) {
                    width = SPARE_CORES;
                }
            }
        }
    }

    /** A call that blocks cannot report that it is slow, so this looks for a queue that stands still. */
    private final class Watcher extends Thread {
        Watcher() {
            super("io-watcher");
            setDaemon(true);
        }

        @Override
        @SuppressWarnings("ReferenceEquality")
        public void run() {
            while (true) {
                FileRequest oldest = requests.peek();
                LockSupport.parkNanos(BLOCKED_NANOS);
                if (oldest != null && requests.peek() == oldest) {
                    width = THREADS;
                    wakeOne();
                }
            }
        }
    }
}
