package readbench.runner.style;

import readbench.runner.Pass;

/** A way to schedule a pass's files. */
public interface ReadingStyle {
    /** Returns when every file has finished, or a failure has ended the pass. */
    void run(Pass pass) throws Exception;

    /** Counts what the pass has only collected. */
    default void afterClock(Pass pass) {}
}
