package readbench.core.measure;

import java.time.Duration;
import java.time.Instant;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import readbench.core.protocol.Failure;

/** Tracks the longest time for which a live process was suspended. It uses the wall clock, as a lease does. */
final class PauseTracker {
    /** A shorter pause could as well come from the scheduler or a garbage collection. */
    private static final Duration MIN_SUSPECT_PAUSE = Duration.ofMillis(100);

    private final Environment environment;
    private Duration longestPause = Duration.ZERO;
    private @Nullable Instant lastEvent;
    private long suspensionCount;

    PauseTracker(Environment environment) {
        this.environment = environment;
    }

    void recordTurnStart() {
        recordEvent(true);
    }

    /** A turn counts as a pause if the command was suspended during it. */
    void recordTurnEnd() {
        recordEvent(environment.countSuspensions() != suspensionCount);
    }

    /** Returns {@code failure} with the cause SUSPENSION and the longest pause, if that pause may explain it. */
    Failure attributeToPause(Failure failure) {
        if (longestPause.compareTo(MIN_SUSPECT_PAUSE) < 0) {
            return failure;
        }
        return new Failure(
                Failure.Cause.SUSPENSION,
                String.format(Locale.ROOT, "its process had been suspended for %.1f s", longestPause.toMillis() / 1e3),
                failure.text());
    }

    private void recordEvent(boolean endsPause) {
        Instant now = environment.now();
        if (endsPause && lastEvent != null && lastEvent.until(now).compareTo(longestPause) > 0) {
            longestPause = lastEvent.until(now);
        }
        lastEvent = now;
        suspensionCount = environment.countSuspensions();
    }
}
