package readbench.report.analysis;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toMap;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import readbench.report.model.Case;
import readbench.report.model.Metric;
import readbench.report.model.Status;
import readbench.report.model.Workload;

/** Finds a workload's concurrency sweeps, and the limit to use in each. */
final class SweepFinder {
    private static final int LEAST_LIMITS = 3;

    private SweepFinder() {}

    static List<Sweep> of(Workload workload, List<Row> rows, Ranking ranking) {
        Map<Integer, Entry> entries =
                ranking.entries().stream().collect(toMap(entry -> entry.row().index(), entry -> entry));
        return rows.stream()
                .collect(groupingBy(row -> List.of(row.of().runtime(), row.of().style()), LinkedHashMap::new, toList()))
                .values()
                .stream()
                .filter(group -> group.stream()
                                .filter(row -> row.of().concurrency().numeric())
                                .count()
                        >= LEAST_LIMITS)
                .flatMap(group -> {
                    List<Entry> points = group.stream()
                            .sorted(Comparator.comparingInt(SweepFinder::limit))
                            .flatMap(row -> Stream.ofNullable(entries.get(row.index())))
                            .toList();
                    return points.size() < 2
                            ? Stream.empty()
                            : Stream.of(sweep(group, points, ranking.metric(), workload));
                })
                .toList();
    }

    private static Sweep sweep(List<Row> group, List<Entry> points, Metric metric, Workload workload) {
        List<Row> failed = group.stream()
                .filter(row -> row.of().status() == Status.FAILED)
                .sorted(Comparator.comparingInt(SweepFinder::limit))
                .toList();
        // A limit below all that worked failed for being too low, as by a timeout.
        int failedAt = failed.stream()
                .mapToInt(SweepFinder::limit)
                .filter(limit -> limit > limit(points.getFirst().row()))
                .min()
                .orElse(0);
        List<Entry> safe = points.stream()
                .filter(point -> Descriptors.safe(point.row(), workload)
                        && (failedAt == 0 || limit(point.row()) <= failedAt / 2))
                .toList();
        List<Entry> usable = safe.stream().filter(Entry::canBeJudged).toList();
        Case first = group.getFirst().of();
        return new Sweep(
                first.runtime(),
                first.style(),
                metric,
                points,
                failed,
                safe,
                usable.isEmpty() ? null : Knee.of(usable));
    }

    private static int limit(Row row) {
        return row.of().concurrency().limit();
    }
}
