package readbench.core.plan;

import java.time.Duration;
import readbench.core.protocol.Description;
import readbench.report.model.Cache;
import readbench.report.model.Concurrency;
import readbench.report.model.Operation;
import readbench.report.model.Work;

/** A first guess at a run's length. */
public final class TimeEstimate {
    private static final double TURNS_MS = 350;

    /** So few cases take twice as long over their turns. */
    private static final int FEW_CASES = 4;

    /** A runtime whose cases share a process warms up once for about this many. */
    private static final int SHARING_CASES = 10;

    private TimeEstimate() {}

    /** Rough, from typical speeds. Progress replaces it with what runs really take; no result depends on it. */
    public static Duration guess(
            WorkloadPlan workload, Concurrency limit, Description runtime, Duration startup, int cases) {
        Work work = workload.work();

        double perFile = !work.op().usesFiles()
                ? 1_000
                : work.cache() == Cache.COLD || work.op() == Operation.COPY ? 100_000 : 25_000;
        double waits = Math.ceilDiv(workload.count(), Math.max(1, limit.limit()));
        double passMs = (workload.count() * (perFile + 2.0 * work.computeRounds())
                                + workload.bytes() * work.op().nanosPerByte())
                        / 1e6
                + waits * work.latencyMs();
        double warmUpMs = 2.0 * runtime.warmupMinMs() / (runtime.sharesProcess() ? Math.min(cases, SHARING_CASES) : 1);
        double laterMs = work.firstPassOnly()
                ? 0
                : Math.max(warmUpMs, 4 * passMs)
                        + Math.max(cases <= FEW_CASES ? 2 * TURNS_MS : TURNS_MS, 2 * passMs)
                        + (runtime.sharesProcess() ? 0 : startup.toMillis());
        return startup.plusMillis((long) (passMs + laterMs));
    }
}
