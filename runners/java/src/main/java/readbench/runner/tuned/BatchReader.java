package readbench.runner.tuned;

import java.io.IOException;
import readbench.runner.Pass;

/** One thread's way to read files, with the buffers that it reuses. */
public interface BatchReader {
    /** Reads files until there are no more to take. It leaves none of them open, even when it throws. */
    void read(Pass pass, Batches.Cursor files) throws IOException;

    /** A reader of the same kind for another thread, made on that thread. */
    BatchReader another() throws IOException;
}
