package readbench.core.measure;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import readbench.core.launch.Launcher;

/** Ends a measurement early, on Ctrl-C, SIGTERM or {@code --max-time}, leaving time to write what there is. */
final class Cancellation implements AutoCloseable {
    static final int INTERRUPTED = 130;
    private static final Duration MOST_CLEAN_UP = Duration.ofMinutes(2);

    private final Thread worker = Thread.currentThread();
    private final Thread hook = new Thread(this::onSignal);
    private final CountDownLatch done = new CountDownLatch(1);
    private final List<Launcher> launchers = new ArrayList<>();
    private volatile boolean requested;
    private volatile boolean signalled;
    private boolean finishing;

    Cancellation() {
        Runtime.getRuntime().addShutdownHook(hook);
    }

    /** Registers a launcher to close on cancellation. That ends its run, and so the worker's wait. */
    synchronized void closes(Launcher launcher) {
        launchers.add(launcher);
    }

    boolean requested() {
        return requested;
    }

    boolean signalled() {
        return signalled;
    }

    /** From here on the worker is not interrupted. */
    synchronized void finish() {
        finishing = true;
        Thread.interrupted();
    }

    @Override
    public void close() {
        done.countDown();
        try {
            Runtime.getRuntime().removeShutdownHook(hook);
        } catch (IllegalStateException alreadyRunning) {
            // The hook sets the exit status.
        }
    }

    synchronized void request() {
        if (!finishing) {
            requested = true;
            worker.interrupt();
            launchers.forEach(Launcher::close);
        }
    }

    private void onSignal() {
        signalled = true;
        try {
            request();
            done.await(MOST_CLEAN_UP.toSeconds(), TimeUnit.SECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        } finally {
            Runtime.getRuntime().halt(INTERRUPTED);
        }
    }
}
