package readbench.core.measure;

import java.io.IOException;
import readbench.core.protocol.Failure;
import readbench.core.protocol.RunnerException;

/** Discards and repeats a first pass or turn during which the command was suspended, by Ctrl-Z or system sleep. */
final class SuspensionRetry {
    private static final int MAX_ATTEMPTS = 10;

    private SuspensionRetry() {}

    @FunctionalInterface
    interface Attempt<T> {
        T run() throws IOException, RunnerException;
    }

    /** @param repeatsFailure whether {@code attempt} can run again after it has thrown */
    static <T> T runUninterrupted(Environment environment, boolean repeatsFailure, Attempt<T> attempt)
            throws IOException, RunnerException {
        for (int count = 0; count < MAX_ATTEMPTS; count++) {
            long suspensionCount = environment.countSuspensions();
            try {
                T result = attempt.run();
                if (environment.countSuspensions() == suspensionCount) {
                    return result;
                }
            } catch (RunnerException e) {
                if (!repeatsFailure || environment.countSuspensions() == suspensionCount) {
                    throw e;
                }
            }
        }
        throw new RunnerException(new Failure(
                Failure.Cause.OTHER,
                "Readbench was suspended or starved of CPU time in each of " + MAX_ATTEMPTS + " attempts to time it",
                ""));
    }
}
