package readbench.core.launch;

import java.io.IOException;
import java.time.Duration;
import readbench.core.protocol.Fields;
import readbench.core.protocol.RunnerException;
import readbench.core.protocol.Turn;

/** A runner that takes turns. Between them it is stopped, so that its collector and compiler work only in its own. */
public interface LiveRunner extends AutoCloseable {
    /**
     * Gives it a turn and waits for the reply, to which the usage of its process tree is added. After a failure it can only be closed.
     *
     * @param ceilingBytes the resident memory at which to give up on it, where that can be watched
     */
    Fields take(Turn turn, Duration timeout, long ceilingBytes) throws IOException, RunnerException;

    /** Leaves its process tree running after each later turn. */
    void disableSuspension();

    /** The resident memory of its process tree at its last reply. */
    long residentBytes();

    /** Ends it and all that it started. */
    @Override
    void close() throws IOException;
}
