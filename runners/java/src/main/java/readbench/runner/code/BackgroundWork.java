package readbench.runner.code;

import java.lang.management.ManagementFactory;
import java.util.concurrent.locks.LockSupport;

/**
 * Waits for the work that the user's code has left running on other threads. The JVM's own threads, such as those of
 * its compiler and collector, never count.
 */
public final class BackgroundWork {
    private static final long POLL_NANOS = 100_000;

    /**
     * How long the scheduler may keep a thread waiting. A runnable one that gets no CPU time for longer is blocked in
     * native code. One that has just been unparked does not even show as runnable until it runs.
     */
    private static final long SCHEDULING_DELAY_NANOS = 10_000_000;

    private static final long IDLE_POLL_NANOS = 1_000_000;

    // A pool's threads run on for a moment after their last task. A backlog must reach both of these.
    private static final int MIN_BACKLOG_POLL_COUNT = 3;
    private static final long MIN_BACKLOG_NANOS = 2_000_000;

    private enum Activity {
        IDLE,
        /** Runnable, but blocked in native code or not scheduled. */
        WAITING,
        BUSY
    }

    private boolean hasFoundBacklog;
    /** Of the threads that were in native code at the last poll. */
    private long nativeCpuNanos;

    /** Whether the code defers work, so that every pass must be drained. */
    public boolean hasFoundBacklog() {
        return hasFoundBacklog;
    }

    /** Returns the nanoseconds after {@code start} for which other threads stayed busy; 0 until a backlog has been found. */
    public long drain(long start) {
        long busyUntil = start;
        int busyPollCount = 0;
        LockSupport.parkNanos(POLL_NANOS);
        long waitingSince = System.nanoTime();
        while (true) {
            Activity activity = pollThreads();
            if (activity == Activity.BUSY) {
                busyUntil = System.nanoTime();
                waitingSince = busyUntil;
                busyPollCount++;
            } else if ((activity == Activity.IDLE && !hasFoundBacklog)
                    || System.nanoTime() - waitingSince > SCHEDULING_DELAY_NANOS) {
                break;
            }
            LockSupport.parkNanos(activity == Activity.BUSY ? POLL_NANOS : IDLE_POLL_NANOS);
        }
        hasFoundBacklog |= busyPollCount >= MIN_BACKLOG_POLL_COUNT && busyUntil - start >= MIN_BACKLOG_NANOS;
        return hasFoundBacklog ? busyUntil - start : 0;
    }

    private Activity pollThreads() {
        Thread caller = Thread.currentThread();
        ThreadGroup systemGroup = caller.getThreadGroup().getParent();
        var threads = new Thread[2 * systemGroup.activeCount()];
        int threadCount = systemGroup.enumerate(threads);
        long cpuNanos = 0;
        for (int index = 0; index < threadCount; index++) {
            Thread thread = threads[index];
            if (thread.equals(caller) || systemGroup.equals(thread.getThreadGroup())) {
                continue;
            }
            if (thread.getState() == Thread.State.RUNNABLE) {
                StackTraceElement[] stack = thread.getStackTrace();
                if (stack.length > 0 && !stack[0].isNativeMethod()) {
                    return Activity.BUSY;
                }
                cpuNanos += Math.max(1, ManagementFactory.getThreadMXBean().getThreadCpuTime(thread.threadId()));
            }
        }
        boolean hasAdvanced = cpuNanos != nativeCpuNanos;
        nativeCpuNanos = cpuNanos;
        return cpuNanos == 0 ? Activity.IDLE : hasAdvanced ? Activity.BUSY : Activity.WAITING;
    }
}
