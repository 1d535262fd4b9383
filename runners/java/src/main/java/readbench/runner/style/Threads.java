package readbench.runner.style;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BiConsumer;
import readbench.runner.operation.Reader;

/** A task per file on a fixed pool, whose size is the limit. */
public final class Threads<T> extends Everyday<T> {
    private final ExecutorService pool =
            Executors.newFixedThreadPool(limit, Thread.ofPlatform().daemon().factory());

    public Threads(int limit) {
        super(limit);
        walkOn(pool);
    }

    /** Calls consume on several threads at once. Files in flight may still reach it after an error. */
    @Override
    public void readEach(Reader<T> reader, List<Path> paths, BiConsumer<Integer, T> consume)
            throws ExecutionException, InterruptedException {
        var unfinished = new CountDownLatch(paths.size());
        var failure = new AtomicReference<Throwable>();
        for (int i = 0; i < paths.size() && failure.get() == null; i++) {
            int index = i;
            pool.execute(() -> {
                try {
                    if (failure.get() == null) {
                        consume.accept(index, reader.read(paths.get(index)));
                    }
                } catch (Throwable error) {
                    failure.set(error);
                } finally {
                    unfinished.countDown();
                }
            });
        }
        if (failure.get() == null) {
            unfinished.await();
        }
        if (failure.get() != null) {
            throw new ExecutionException(failure.get());
        }
    }
}
