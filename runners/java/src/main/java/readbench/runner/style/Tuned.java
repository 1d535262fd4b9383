package readbench.runner.style;

import java.io.IOException;
import readbench.runner.Pass;
import readbench.runner.tuned.DirectReader;
import readbench.runner.tuned.NativePaths;
import readbench.runner.tuned.PlainReader;
import readbench.runner.tuned.Watcher;
import readbench.runner.tuned.WorkerPool;

/** A thread for each core reads batches of files into a buffer of its own. More threads join when reads block. */
public final class Tuned implements ReadingStyle {
    /** Linking native calls and compiling them costs what they then save on about this many files. */
    private static final int WORTH_LINKING = 100_000;

    private final String[] paths;
    private final WorkerPool pool;
    private int passes;
    private boolean linked;

    public Tuned(String[] paths) {
        this.paths = paths;
        pool = new WorkerPool(paths.length, new PlainReader(paths));
    }

    @Override
    public void run(Pass pass) throws IOException {
        if (passes == 0 && paths.length > 1) {
            new Watcher(pool).start();
        }
        if (!linked && (passes > 0 || paths.length >= WORTH_LINKING)) {
            pool.readWith(new DirectReader(new NativePaths(paths), new PlainReader(paths)));
            linked = true;
        }
        passes++;
        pool.run(pass);
    }
}
