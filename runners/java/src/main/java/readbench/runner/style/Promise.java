package readbench.runner.style;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BiConsumer;
import readbench.runner.operation.Reader;

/** A chain of futures per file, with a semaphore for the limit. */
public class Promise<T> extends Everyday<T> {
    // The default executor is sized for work that never blocks.
    protected final ExecutorService pool = Executors.newFixedThreadPool(
            Math.min(limit, 4 * Runtime.getRuntime().availableProcessors()),
            Thread.ofPlatform().daemon().factory());

    public Promise(int limit) {
        super(limit);
        walkOn(pool);
    }

    /** Calls consume on several threads at once. */
    @Override
    public void readEach(Reader<T> reader, List<Path> paths, BiConsumer<Integer, T> consume)
            throws ExecutionException, InterruptedException {
        var slots = new Semaphore(limit);
        var failure = new AtomicReference<Throwable>();
        for (int i = 0; i < paths.size() && failure.get() == null; i++) {
            int index = i;
            slots.acquire();
            var _ = readAsync(reader, paths.get(index))
                    .thenAccept(result -> consume.accept(index, result))
                    .whenComplete((_, error) -> {
                        if (error != null) {
                            failure.set(error);
                        }
                        slots.release();
                    });
        }
        slots.acquire(limit); // every slot is back when the last file has finished
        if (failure.get() != null) {
            throw new ExecutionException(failure.get());
        }
    }

    protected CompletableFuture<T> readAsync(Reader<T> reader, Path path) {
        return CompletableFuture.supplyAsync(
                () -> {
                    try {
                        return reader.read(path);
                    } catch (IOException error) {
                        throw new CompletionException(error);
                    }
                },
                pool);
    }
}
