package readbench.runner.style;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import readbench.runner.Pass;
import readbench.runner.operation.Reader;

/**
 * A style that is a plain {@code readEach}. Its source is printed for users, less its constructor and with static members:
 * {@code T} becomes the result's type, and the methods of {@code reader} become its own.
 */
public abstract class Everyday<T> implements ReadingStyle {
    protected final int limit;
    private @Nullable ExecutorService walkPool;

    protected Everyday(int limit) {
        this.limit = limit;
    }

    public abstract void readEach(Reader<T> reader, List<Path> paths, BiConsumer<Integer, T> consume) throws Exception;

    @Override
    @SuppressWarnings("unchecked") // the style only carries results from the pass's reader to the pass
    public final void run(Pass pass) throws Exception {
        readEach((Reader<T>) pass.reader(sleeps()), pass.paths(walkPool), (BiConsumer<Integer, T>) pass);
    }

    /** Without this, a walk lists folders on the calling thread. */
    protected final void walkOn(ExecutorService pool) {
        walkPool = pool;
    }

    /** Whether its way to wait out latency is to block the thread that read the file. */
    protected boolean sleeps() {
        return true;
    }
}
