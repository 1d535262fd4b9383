package readbench.runner.tuned;

import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * One pass's files, with a share for each core. Threads in one folder contend for it in the kernel, so each reads its
 * own share first, and then helps with the others. Batches shrink towards a share's end, so that the threads finish
 * together.
 */
public final class Batches {
    private static final int LARGEST = 64;
    private static final int SPINS = 2000;

    private final int count;

    /** The next file of each share. */
    private final AtomicInteger[] cursors;

    private final AtomicInteger unfinished;
    private final Thread caller = Thread.currentThread();
    private volatile @Nullable Throwable error;
    volatile int threads = 1;

    Batches(int count, int shares) {
        this.count = count;
        cursors = new AtomicInteger[shares];
        for (int share = 0; share < shares; share++) {
            cursors[share] = new AtomicInteger(startOf(share));
        }
        unfinished = new AtomicInteger(count);
    }

    boolean hasMore() {
        for (int share = 0; share < cursors.length; share++) {
            if (cursors[share].get() < startOf(share + 1)) {
                return true;
            }
        }
        return false;
    }

    /** Gives out no more batches, so that the pass ends as soon as those under way do. */
    void abandon(Throwable cause) {
        if (error == null) {
            error = cause;
        }
        for (int share = 0; share < cursors.length; share++) {
            int end = startOf(share + 1);
            finish(end - cursors[share].getAndSet(end));
        }
    }

    /** Waits until every file is closed, and gives the error that ended the pass early, if one did. */
    @Nullable
    Throwable await() {
        for (int spin = 0; unfinished.get() > 0; spin++) {
            if (spin < SPINS) {
                Thread.onSpinWait(); // the last files usually take less time than waking up does
            } else {
                LockSupport.park();
            }
        }
        return error;
    }

    private int startOf(int share) {
        return (int) ((long) count * share / cursors.length);
    }

    private void finish(int files) {
        if (files > 0 && unfinished.addAndGet(-files) == 0) {
            LockSupport.unpark(caller);
        }
    }

    /** The batches that one thread takes. */
    public final class Cursor {
        private final int number;
        private int sharesDone;
        private int next;
        private int end;
        private int taken;
        /** How many reads have returned. Only the watcher looks, and a stale count does it no harm. */
        int reads;

        Cursor(int number) {
            this.number = number;
        }

        /** The next file's index, or -1. */
        int take() {
            while (next == end && sharesDone < cursors.length) {
                int share = (number + sharesDone) % cursors.length;
                int last = startOf(share + 1);
                int size = Math.clamp((last - cursors[share].get()) / (4 * threads), 1, LARGEST);
                next = Math.min(cursors[share].getAndAdd(size), last);
                end = Math.min(next + size, last);
                taken += end - next;
                sharesDone += next == end ? 1 : 0;
            }
            return next < end ? next++ : -1;
        }

        void leave() {
            finish(taken);
        }
    }
}
