package readbench.core.host;

import java.time.Duration;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;

/**
 * A monotonic clock that stands still while this process is suspended, by Ctrl-Z or by system sleep. A heartbeat reads
 * it regularly, so a long gap between two readings is a suspension.
 */
public final class ActiveClock {
    private static final Duration HEARTBEAT_INTERVAL = Duration.ofMillis(250);
    private static final Duration MIN_SUSPENSION = Duration.ofSeconds(1);

    public static final ActiveClock SYSTEM = startSystemClock();

    private final LongSupplier monotonicNs;
    private final LongSupplier wallClockMs;
    private long lastMonotonicNs;
    private long lastWallClockMs;
    private long activeNs;
    private long suspensionCount;

    ActiveClock(LongSupplier monotonicNs, LongSupplier wallClockMs) {
        this.monotonicNs = monotonicNs;
        this.wallClockMs = wallClockMs;
        this.lastMonotonicNs = monotonicNs.getAsLong();
        this.lastWallClockMs = wallClockMs.getAsLong();
    }

    public synchronized long readNanos() {
        advance();
        return activeNs;
    }

    public synchronized long countSuspensions() {
        advance();
        return suspensionCount;
    }

    private static ActiveClock startSystemClock() {
        ActiveClock clock = new ActiveClock(System::nanoTime, System::currentTimeMillis);
        var _ = Executors.newSingleThreadScheduledExecutor(
                        Thread.ofPlatform().daemon().factory())
                .scheduleWithFixedDelay(clock::readNanos, 0, HEARTBEAT_INTERVAL.toNanos(), TimeUnit.NANOSECONDS);
        return clock;
    }

    private void advance() {
        long elapsedNs = monotonicNs.getAsLong() - lastMonotonicNs;
        // The monotonic clock stops during system sleep, so only the wall clock shows that.
        long elapsedWallClockMs = wallClockMs.getAsLong() - lastWallClockMs;
        lastMonotonicNs += elapsedNs;
        lastWallClockMs += elapsedWallClockMs;
        if (elapsedNs >= MIN_SUSPENSION.toNanos() || elapsedWallClockMs >= MIN_SUSPENSION.toMillis()) {
            suspensionCount++;
        } else {
            activeNs += elapsedNs;
        }
    }
}
