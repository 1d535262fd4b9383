package readbench.report.analysis;

import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.Stream;
import readbench.report.model.Verification;
import readbench.report.stats.Summary;

/** What a case does to the event loop. */
public final class Stalls {
    /** A case that holds the loop for more than this share of its pass blocks. */
    private static final double BLOCKING = 0.5;

    private Stalls() {}

    /**
     * In nanoseconds; empty where there is no event loop. Results with no stall in their runs have one from a fresh
     * process.
     */
    public static OptionalDouble of(Row row) {
        List<Long> stalls = row.of().runs().stream()
                .flatMap(run -> Stream.ofNullable(run.stallNs()))
                .toList();
        if (!stalls.isEmpty()) {
            return OptionalDouble.of(Summary.of(stalls).centre().value());
        }
        Verification once = row.of().verification();
        return once == null || once.stallNs() == null
                ? OptionalDouble.empty()
                : OptionalDouble.of(once.stallNs().doubleValue());
    }

    /** @param steady a case by its steady time */
    static boolean blocks(Entry steady) {
        return of(steady.row()).orElse(0) > BLOCKING * steady.value();
    }
}
