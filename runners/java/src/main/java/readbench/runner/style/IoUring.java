package readbench.runner.style;

import java.io.IOException;
import org.jspecify.annotations.Nullable;
import readbench.runner.Pass;
import readbench.runner.tuned.NativePaths;
import readbench.runner.tuned.RingReader;
import readbench.runner.tuned.WorkerPool;

/** A thread for each core keeps a ring of its own full of opens and reads. */
public final class IoUring implements ReadingStyle {
    private final String[] paths;
    private @Nullable WorkerPool pool;

    public IoUring(String[] paths) {
        this.paths = paths;
    }

    @Override
    public void run(Pass pass) throws IOException {
        if (pool == null) {
            pool = new WorkerPool(paths.length, new RingReader(new NativePaths(paths)));
        }
        pool.run(pass);
    }
}
