package readbench.report.analysis;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import readbench.report.model.Concurrency;

/**
 * How much of a case's steady time is reading, where its work also computes.
 *
 * @param share a pass that only reads ÷ a whole one, at most 1
 */
public record ReadingShare(Row row, double share) {
    /** Below this, no other reader would be noticed. */
    private static final double SMALL = 0.1;

    /** One for each runtime. It is of a case with one file at a time if there is one, since its parts add up. */
    static List<ReadingShare> of(List<Row> rows) {
        Map<String, ReadingShare> byRuntime = new LinkedHashMap<>();
        for (Row row : rows) {
            of(row).ifPresent(found -> byRuntime.merge(
                    row.of().runtime(),
                    found,
                    (first, later) -> !first.oneAtATime() && later.oneAtATime() ? later : first));
        }
        return List.copyOf(byRuntime.values());
    }

    public static Optional<ReadingShare> of(Row row) {
        double[] logs = row.of().runs().stream()
                .filter(run -> row.of().ranked() && run.readingNs() != null)
                .mapToDouble(run -> Math.log(
                        (double) Objects.requireNonNull(run.readingNs()) / Objects.requireNonNull(run.steadyNs())))
                .toArray();
        return Arrays.stream(logs).average().stream()
                .mapToObj(log -> new ReadingShare(row, Math.min(1, Math.exp(log))))
                .findFirst();
    }

    public boolean small() {
        return share < SMALL;
    }

    private boolean oneAtATime() {
        return row.of().concurrency().equals(Concurrency.ONE);
    }
}
