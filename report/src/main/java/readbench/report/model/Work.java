package readbench.report.model;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What a workload does with its files.
 *
 * @param latencyMs a timer per file, after it is read
 * @param computeRounds xorshift rounds per file
 * @param failRate the fraction of files that fail on purpose
 * @param quick whether only the first pass was asked for
 * @param missing the fraction of the paths that are absent; null for none
 */
public record Work(
        Operation op,
        Cache cache,
        boolean walk,
        boolean keep,
        long latencyMs,
        long computeRounds,
        double failRate,
        boolean bail,
        boolean fsync,
        boolean quick,
        @Nullable Double missing) {

    public static Work plain(Operation op) {
        return new Work(op, Cache.WARM, false, false, 0, 0, 0, false, false, false, null);
    }

    public Work withQuick(boolean firstPass) {
        return new Work(op, cache, walk, keep, latencyMs, computeRounds, failRate, bail, fsync, firstPass, missing);
    }

    /** The same work less its computation; empty if it has none. */
    public Optional<Work> onlyReading() {
        return op.computes() || computeRounds > 0
                ? Optional.of(new Work(
                        op.computes() ? Operation.READ : op,
                        cache,
                        walk,
                        keep,
                        latencyMs,
                        0,
                        failRate,
                        bail,
                        fsync,
                        quick,
                        missing))
                : Optional.empty();
    }

    /** A second pass would find the cache warm, the copies made or abandoned reads still in flight. */
    public boolean firstPassOnly() {
        return quick || bail || cache == Cache.COLD || op == Operation.COPY;
    }
}
