package readbench.runner.style;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BiConsumer;
import readbench.runner.operation.Reader;

/** A virtual thread per file, with a semaphore for the limit. */
public final class VirtualThreads<T> extends Everyday<T> {
    private final ExecutorService executor = Executors.newVirtualThreadPerTaskExecutor();

    public VirtualThreads(int limit) {
        super(limit);
        walkOn(executor);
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
            executor.execute(() -> {
                try {
                    consume.accept(index, reader.read(paths.get(index)));
                } catch (Throwable error) {
                    failure.set(error);
                } finally {
                    slots.release();
                }
            });
        }
        slots.acquire(limit); // every slot is back when the last file has finished
        if (failure.get() != null) {
            throw new ExecutionException(failure.get());
        }
    }
}
