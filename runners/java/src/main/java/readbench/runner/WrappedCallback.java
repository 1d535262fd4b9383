package readbench.runner;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.io.IOException;
import java.nio.channels.CompletionHandler;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import readbench.runner.operation.Reader;
import readbench.runner.style.Callback;

/**
 * The callback style for passes with a {@link WrappedReader}, which cannot see a channel being opened or wait on a
 * timer.
 */
final class WrappedCallback<T> extends Callback<T> {
    private final int latencyMillis;

    WrappedCallback(int limit, int latencyMillis) {
        super(limit);
        this.latencyMillis = latencyMillis;
    }

    @Override
    protected void readAsync(Reader<T> reader, Path path, int index, CompletionHandler<T, Integer> done)
            throws IOException {
        if (!(reader instanceof WrappedReader<T> wrapped)) {
            super.readAsync(reader, path, index, done);
            return;
        }
        wrapped.start();
        try {
            super.readAsync(reader, path, index, latencyMillis == 0 ? done : delayed(done));
        } catch (Throwable error) {
            wrapped.fail(error);
            throw error;
        }
    }

    private CompletionHandler<T, Integer> delayed(CompletionHandler<T, Integer> done) {
        return new CompletionHandler<>() {
            @Override
            public void completed(T result, Integer index) {
                CompletableFuture.delayedExecutor(latencyMillis, MILLISECONDS, pool)
                        .execute(() -> {
                            try {
                                done.completed(result, index);
                            } catch (Throwable error) {
                                done.failed(error, index);
                            }
                        });
            }

            @Override
            public void failed(Throwable error, Integer index) {
                done.failed(error, index);
            }
        };
    }
}
