package readbench.graaljs;

import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/** A queue from any thread to one reader, which is woken only if it has gone to sleep. */
final class Mailbox<T> {
    private final Queue<T> items = new ConcurrentLinkedQueue<>();
    private final Spinner spinner = new Spinner();
    private volatile @Nullable Thread sleeper;

    void post(T item) {
        items.add(item);
        Thread reader = sleeper;
        if (reader != null) {
            sleeper = null;
            LockSupport.unpark(reader);
        }
    }

    @Nullable
    T poll() {
        return items.poll();
    }

    /** Returns when there is an item or the time is over, and now and then sooner. */
    void await(long nanos, boolean expected) {
        if (nanos <= 0 || !items.isEmpty() || (expected && spinner.spinWhileEmpty(items))) {
            return;
        }
        sleeper = Thread.currentThread();
        if (items.isEmpty()) {
            LockSupport.parkNanos(nanos);
        }
        sleeper = null;
    }
}
