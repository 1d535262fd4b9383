package readbench.graaljs;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.PriorityQueue;
import java.util.Queue;
import org.graalvm.polyglot.HostAccess.Export;
import org.graalvm.polyglot.Value;
import org.jspecify.annotations.Nullable;

/**
 * Each turn runs the timers that are due, the file calls that have ended, and then the immediates, as Node's does.
 * Every callback is its own call from Java, because GraalJS runs its microtasks when such a call returns.
 */
public final class EventLoop {
    private record Timer(long dueNanos, long order, Value callback) implements Comparable<Timer> {
        @Override
        public int compareTo(Timer other) {
            int byTime = Long.signum(dueNanos - other.dueNanos);
            return byTime != 0 ? byTime : Long.compare(order, other.order);
        }
    }

    private final Queue<Timer> timers = new PriorityQueue<>();
    private final Queue<Value> immediates = new ArrayDeque<>();
    private final Mailbox<FileRequest> completions = new Mailbox<>();
    private final IoPool pool = new IoPool(completions);
    private @Nullable Value whenIdle;
    private long timersSet;
    private int requestsOut;

    @Export
    public void setTimeout(Value callback, double millis) {
        timers.add(new Timer(System.nanoTime() + (long) (millis * 1e6), timersSet++, callback));
    }

    @Export
    public void setImmediate(Value callback) {
        immediates.add(callback);
    }

    @Export
    public void block(double millis) throws InterruptedException {
        Thread.sleep(Duration.ofNanos((long) (millis * 1e6)));
    }

    /** Called once, if nothing is left to wait for. */
    @Export
    public void whenIdle(Value callback) {
        whenIdle = callback;
    }

    void submit(FileRequest request) {
        pool.submit(request);
        requestsOut++;
    }

    /** Turns until nothing is left to wait for. */
    void run() {
        while (requestsOut > 0 || !timers.isEmpty() || !immediates.isEmpty()) {
            turn();
        }
        if (whenIdle != null) {
            whenIdle.executeVoid();
        }
    }

    private void turn() {
        if (immediates.isEmpty()) {
            Timer next = timers.peek();
            completions.await(next == null ? Long.MAX_VALUE : next.dueNanos - System.nanoTime(), requestsOut > 0);
        }
        runTimers();
        runCompletions();
        for (int waiting = immediates.size(); waiting > 0; waiting--) {
            immediates.remove().executeVoid();
        }
    }

    private void runTimers() {
        if (timers.isEmpty()) {
            return;
        }
        long now = System.nanoTime();
        while (!timers.isEmpty() && timers.element().dueNanos - now <= 0) {
            timers.remove().callback.executeVoid();
        }
    }

    /** Bounded, so that callbacks which start more reads cannot keep the timers waiting. */
    private void runCompletions() {
        for (int batch = requestsOut; batch > 0; batch--) {
            FileRequest request = completions.poll();
            if (request == null) {
                return;
            }
            requestsOut--;
            request.deliver();
        }
    }
}
