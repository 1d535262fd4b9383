package readbench.core.fileset;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.UncheckedIOException;
import java.util.concurrent.CompletionService;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorCompletionService;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;

/** Does something for each file on every core. Unlike a parallel stream, it leaves nothing running when it throws. */
public final class Parallel {
    private Parallel() {}

    @FunctionalInterface
    public interface Task {
        void run(int index) throws IOException;
    }

    /** Stops at the first failure, and with an {@link InterruptedIOException} when the caller is interrupted. */
    public static void forEachIndex(int count, Task task) throws IOException {
        int threads = Math.clamp(count, 1, Runtime.getRuntime().availableProcessors());
        AtomicInteger next = new AtomicInteger();
        try (ExecutorService pool = Executors.newFixedThreadPool(threads)) {
            CompletionService<Boolean> workers = new ExecutorCompletionService<>(pool);
            for (int thread = 0; thread < threads; thread++) {
                var _ = workers.submit(() -> {
                    for (int index = next.getAndIncrement(); index < count; index = next.getAndIncrement()) {
                        stopIfInterrupted();
                        task.run(index);
                    }
                    return true;
                });
            }
            try {
                for (int thread = 0; thread < threads; thread++) {
                    workers.take().get();
                }
            } finally {
                pool.shutdownNow();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            stopIfInterrupted();
        } catch (ExecutionException e) {
            switch (e.getCause()) {
                case IOException cause -> throw cause;
                case UncheckedIOException cause -> throw cause.getCause();
                case RuntimeException cause -> throw cause;
                case Error cause -> throw cause;
                case null, default -> throw new IllegalStateException(e);
            }
        }
    }

    static void stopIfInterrupted() throws InterruptedIOException {
        if (Thread.currentThread().isInterrupted()) {
            throw new InterruptedIOException("interrupted");
        }
    }
}
