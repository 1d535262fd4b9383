package readbench.runner;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import readbench.runner.operation.Reader;
import readbench.runner.style.Promise;

/** The promise style with latency, which it waits out on a timer. */
final class WrappedPromise<T> extends Promise<T> {
    private final Executor later;

    WrappedPromise(int limit, int latencyMillis) {
        super(limit);
        later = CompletableFuture.delayedExecutor(latencyMillis, MILLISECONDS, pool);
    }

    @Override
    protected CompletableFuture<T> readAsync(Reader<T> reader, Path path) {
        return super.readAsync(reader, path).thenApplyAsync(result -> result, later);
    }

    @Override
    protected boolean sleeps() {
        return false;
    }
}
