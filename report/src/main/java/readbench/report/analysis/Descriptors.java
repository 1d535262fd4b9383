package readbench.report.analysis;

import java.util.Objects;
import readbench.report.model.Concurrency;
import readbench.report.model.Workload;

/** Which concurrency limits are safe to advise, given that each operation in flight holds a file open. */
final class Descriptors {
    /** Linux's usual soft limit, for a runner that does not report its own. */
    private static final long USUAL_LIMIT = 1024;

    /** A copy holds two files, and the rest of the program needs some too. */
    private static final int HEADROOM = 4;

    private Descriptors() {}

    /**
     * False above a quarter of the open-file limit. {@code all} grows with the user's files, and so is held to the
     * usual limit.
     */
    static boolean safe(Row row, Workload workload) {
        long limit = Objects.requireNonNullElse(row.runtime().openFiles(), USUAL_LIMIT);
        Concurrency concurrency = row.of().concurrency();
        return !workload.work().op().opensFiles()
                || (concurrency.equals(Concurrency.ALL)
                        ? workload.files() <= Math.min(limit, USUAL_LIMIT) / HEADROOM
                        : concurrency.limit() <= limit / HEADROOM);
    }
}
