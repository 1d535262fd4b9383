package readbench.runner.style;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.AsynchronousFileChannel;
import java.nio.channels.CompletionHandler;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BiConsumer;
import readbench.runner.operation.Reader;

/** A completion handler per file, with a semaphore for the limit. */
public class Callback<T> extends Everyday<T> {
    protected final ExecutorService pool = Executors.newFixedThreadPool(
            Math.min(limit, 4 * Runtime.getRuntime().availableProcessors()),
            Thread.ofPlatform().daemon().factory());

    public Callback(int limit) {
        super(limit);
        walkOn(pool);
    }

    /** Calls consume on several threads at once. */
    @Override
    public void readEach(Reader<T> reader, List<Path> paths, BiConsumer<Integer, T> consume)
            throws ExecutionException, InterruptedException {
        var slots = new Semaphore(limit);
        var failure = new AtomicReference<Throwable>();
        var done = new CompletionHandler<T, Integer>() {
            @Override
            public void completed(T result, Integer index) {
                consume.accept(index, result);
                slots.release();
            }

            @Override
            public void failed(Throwable error, Integer index) {
                failure.set(error);
                slots.release();
            }
        };
        for (int i = 0; i < paths.size() && failure.get() == null; i++) {
            int index = i;
            slots.acquire();
            pool.execute(() -> {
                try {
                    readAsync(reader, paths.get(index), index, done); // opening a channel blocks
                } catch (Throwable error) {
                    done.failed(error, index);
                }
            });
        }
        slots.acquire(limit); // every slot is back when the last file has finished
        if (failure.get() != null) {
            throw new ExecutionException(failure.get());
        }
    }

    protected void readAsync(Reader<T> reader, Path path, int index, CompletionHandler<T, Integer> done)
            throws IOException {
        var channel = AsynchronousFileChannel.open(path, Set.of(StandardOpenOption.READ), pool);
        try {
            byte[] bytes = new byte[Math.toIntExact(channel.size())];
            var whole = ByteBuffer.wrap(bytes);
            channel.read(whole, 0, whole, new CompletionHandler<Integer, ByteBuffer>() {
                @Override
                public void completed(Integer count, ByteBuffer buffer) {
                    try {
                        if (count >= 0 && buffer.hasRemaining()) {
                            channel.read(buffer, buffer.position(), buffer, this);
                            return;
                        }
                        channel.close();
                        byte[] content = buffer.hasRemaining() ? Arrays.copyOf(bytes, buffer.position()) : bytes;
                        done.completed(reader.decode(content), index);
                    } catch (Throwable error) {
                        failed(error, buffer);
                    }
                }

                @Override
                public void failed(Throwable error, ByteBuffer buffer) {
                    try {
                        channel.close();
                    } catch (IOException alsoFailed) {
                        error.addSuppressed(alsoFailed);
                    }
                    done.failed(error, index);
                }
            });
        } catch (Throwable error) {
            channel.close();
            throw error;
        }
    }
}
