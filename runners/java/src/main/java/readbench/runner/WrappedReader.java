package readbench.runner;

import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import readbench.runner.operation.Reader;

/**
 * Adds to a reader what only some passes need: sleeping, counting what is in flight, and reading no more after a bail.
 */
final class WrappedReader<T> implements Reader<T> {
    private final Reader<T> reader;
    private final Pass pass;
    private final @Nullable Audit audit;
    private final int sleepMillis;

    WrappedReader(Reader<T> reader, Pass pass, @Nullable Audit audit, int sleepMillis) {
        this.reader = reader;
        this.pass = pass;
        this.audit = audit;
        this.sleepMillis = sleepMillis;
    }

    void start() throws IOException {
        if (pass.ended()) {
            throw new IOException("the pass has ended");
        }
        if (audit != null) {
            audit.enter();
        }
    }

    @Override
    public T read(Path path) throws IOException {
        start();
        try {
            T result = reader.read(path);
            if (sleepMillis > 0) {
                Thread.sleep(sleepMillis);
            }
            return result;
        } catch (InterruptedException interrupted) {
            throw new IOException(interrupted);
        } catch (Throwable error) {
            fail(error);
            throw error;
        }
    }

    /** Ends the pass now. The style would first let the other files wait out their latency. */
    void fail(Throwable error) {
        pass.fail(error);
    }

    @Override
    public T decode(byte[] bytes) {
        return reader.decode(bytes);
    }
}
