package readbench.core.conformance;

import static readbench.core.conformance.TrialRunner.require;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import readbench.core.conformance.SampleFiles.Staged;

/**
 * Holds up a runner's first open of each file, and so counts from outside how many it opens at once. It does nothing
 * where there are no leases, where the runner reads a copy of the files, or where the trial times its waits.
 */
final class OpenCounter implements AutoCloseable {
    private static final Duration POLL = Duration.ofMillis(2);

    /** How long a second open may take to arrive on a busy machine. */
    private static final Duration PATIENCE = Duration.ofSeconds(5);

    /** How long the first opens are held, so that any beyond the limit show up. */
    private static final Duration HOLD = Duration.ofMillis(60);

    private final Trial trial;
    private final List<FileLease> held;
    private final boolean active;
    private final int leastAtOnce;
    private final CompletableFuture<Integer> mostAtOnce;
    private volatile boolean over;

    private OpenCounter(Trial trial, List<FileLease> leases) {
        this.trial = trial;
        held = leases;
        active = !leases.isEmpty();
        // Some runtimes have one thread for blocking calls for each core.
        leastAtOnce = trial.overlaps() ? Math.min(2, Runtime.getRuntime().availableProcessors()) : 1;
        mostAtOnce = CompletableFuture.supplyAsync(
                this::admitAll, Thread.ofPlatform().daemon()::start);
    }

    static OpenCounter before(Staged staged, Trial trial) throws IOException {
        List<FileLease> leases = new ArrayList<>();
        if (trial.op().opensFiles()
                && !trial.has("latency")
                && staged.stage().root().equals(staged.files().root().toString())) {
            for (String path : staged.files().paths().stream().distinct().toList()) {
                FileLease.take(staged.files().root().resolve(path)).ifPresent(leases::add);
            }
        }
        return new OpenCounter(trial, leases);
    }

    /** Judges what was seen, once the runner has ended. */
    void check() {
        over = true;
        int most = mostAtOnce.join();
        if (active) {
            int limit = trial.concurrency().limit();
            require(held.isEmpty(), "it never opened " + held.size() + " of the files");
            require(
                    !trial.concurrency().numeric() || most <= limit,
                    "it was opening " + most + " files at once, over its limit of " + limit);
            require(most >= leastAtOnce, "its concurrency is not real: while one open was blocked, it began no other");
        }
    }

    @Override
    public void close() {
        over = true;
        mostAtOnce.join();
        held.forEach(FileLease::release);
    }

    private int admitAll() {
        int most = 0;
        while (!over && !held.isEmpty()) {
            LockSupport.parkNanos(POLL.toNanos());
            List<FileLease> blocked = blocked();
            if (most == 0 && !blocked.isEmpty()) {
                waitFor(leastAtOnce, PATIENCE);
                waitFor(held.size(), HOLD);
                blocked = blocked();
            }
            most = Math.max(most, blocked.size());
            held.removeAll(blocked);
            blocked.forEach(FileLease::release);
        }
        return most;
    }

    private void waitFor(int opens, Duration longest) {
        long start = System.nanoTime();
        while (!over && blocked().size() < opens && System.nanoTime() - start < longest.toNanos()) {
            LockSupport.parkNanos(POLL.toNanos());
        }
    }

    private List<FileLease> blocked() {
        return held.stream().filter(FileLease::blocksAnOpen).toList();
    }
}
