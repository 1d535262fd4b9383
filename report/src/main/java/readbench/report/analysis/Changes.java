package readbench.report.analysis;

import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import readbench.report.model.Claim;
import readbench.report.model.Concurrency;
import readbench.report.model.Metric;
import readbench.report.model.Operation;
import readbench.report.model.Results;
import readbench.report.model.Status;
import readbench.report.model.Workload;
import readbench.report.stats.LogMean;
import readbench.report.store.BadResultsException;

/**
 * One metric of one workload in two results.
 *
 * @param pairs new ÷ old, for each case that has a figure in both
 * @param sameMethod whether one method took both results
 */
public record Changes(
        String workload,
        Operation op,
        GatedMetric gatedMetric,
        List<Row> oldRows,
        List<Row> newRows,
        List<Pair> pairs,
        boolean sameMethod) {

    /**
     * @param asked the list that {@code --metric} gave, which may be empty
     * @param gated whether to include every metric that a gate judges
     */
    public static List<Changes> between(Results old, Results now, List<Metric> asked, boolean gated) {
        Map<SameWork, Workload> before = old.workloads().stream().collect(toMap(SameWork::of, workload -> workload));
        Map<String, List<Row>> oldRows = Row.byWorkload(old);
        Map<String, List<Row>> newRows = Row.byWorkload(now);
        List<Changes> all = new ArrayList<>();
        for (Workload workload : now.workloads()) {
            Workload earlier = before.get(SameWork.of(workload));
            if (earlier == null) {
                continue;
            }
            for (GatedMetric gatedMetric : selectMetrics(earlier, workload, asked, gated)) {
                Metric metric = gatedMetric.metric();
                List<Row> was = oldRows.getOrDefault(workload.name(), List.of());
                List<Row> is = newRows.getOrDefault(workload.name(), List.of());
                Map<Claim.Side, Entry> from = figures(earlier, was, metric);
                List<Pair> pairs = figures(workload, is, metric).values().stream()
                        .sorted(Comparator.comparingInt(entry -> entry.row().index()))
                        .flatMap(entry ->
                                Stream.ofNullable(from.get(entry.row().key())).map(same -> Pair.across(entry, same)))
                        .toList();
                all.add(new Changes(
                        workload.name(),
                        workload.work().op(),
                        gatedMetric,
                        was,
                        is,
                        pairs,
                        old.methodVersion() == now.methodVersion()));
            }
        }
        return all;
    }

    public Metric metric() {
        return gatedMetric.metric();
    }

    /** The control's cases whose own change is known with an interval. */
    public List<Pair> controls(String control) {
        return pairs.stream()
                .filter(pair -> on(control, pair.subject().row()) && pair.testable() && comparable(pair))
                .toList();
    }

    /**
     * Each change over that of the nearest control case: the same style and concurrency, else the same concurrency,
     * else the first. The control's uncertainty adds to the case's own.
     */
    public GatedWorkload against(String control, double margin) {
        List<Pair> controls = controls(control);
        Map<Claim.Side, Pair> byMethod = new HashMap<>();
        Map<Concurrency, Pair> byConcurrency = new HashMap<>();
        for (Pair pair : controls) {
            byMethod.put(pair.subject().row().keyOn(control), pair);
            byConcurrency.putIfAbsent(pair.subject().row().of().concurrency(), pair);
        }
        List<Pair> adjusted = pairs.stream()
                .filter(pair ->
                        !controls.isEmpty() && !on(control, pair.subject().row()) && comparable(pair))
                .map(pair -> {
                    Row row = pair.subject().row();
                    Pair drift = byMethod.getOrDefault(
                            row.keyOn(control),
                            byConcurrency.getOrDefault(row.of().concurrency(), controls.getFirst()));
                    LogMean now = pair.subject().summary().over(drift.subject().summary());
                    LogMean old =
                            pair.baseline().summary().over(drift.baseline().summary());
                    return new Pair(pair.subject(), pair.baseline(), now.over(old), false);
                })
                .toList();
        Set<Claim.Side> passed = oldRows.stream()
                .filter(row -> row.of().status() == Status.OK)
                .map(Row::key)
                .collect(toSet());
        List<Row> expected = newRows.stream()
                .filter(row -> !on(control, row) && passed.contains(row.key()))
                .toList();
        return GatedWorkload.of(workload, gatedMetric, expected, adjusted, List.of(), margin);
    }

    /** Whether its two figures came from the same method and the same code of the style. */
    public boolean comparable(Pair pair) {
        return sameMethod
                && source(pair.subject().row()).equals(source(pair.baseline().row()));
    }

    private Optional<String> source(Row row) {
        return row.style().map(style -> style.identity(op));
    }

    /** A case that was measured in one result and has no ratio. Either side is null where it is absent. */
    public record Unpaired(
            String label, @Nullable Row was, @Nullable Row is) {}

    public List<Unpaired> unpaired() {
        Set<Claim.Side> paired =
                pairs.stream().map(pair -> pair.subject().row().key()).collect(toSet());
        Map<Claim.Side, Row> was = oldRows.stream().collect(toMap(Row::key, row -> row));
        Map<Claim.Side, Row> is = newRows.stream().collect(toMap(Row::key, row -> row));
        return Stream.concat(newRows.stream(), oldRows.stream())
                .filter(row -> row.of().ranked() && !paired.contains(row.key()))
                .map(Row::key)
                .distinct()
                .map(key -> new Unpaired(
                        Objects.requireNonNullElse(is.get(key), was.get(key)).label(), was.get(key), is.get(key)))
                .toList();
    }

    /** Without {@code asked}, one-shot time replaces any metric of the new result that the old one cannot match. */
    private static List<GatedMetric> selectMetrics(Workload old, Workload now, List<Metric> asked, boolean gated) {
        for (Metric metric : asked) {
            if (!isComparable(old, now, metric)) {
                throw new BadResultsException("The " + metric.word() + " figures of " + now.name()
                        + " cannot be compared, since only a first pass was timed: use --metric one-shot.");
            }
        }
        UnaryOperator<Metric> toComparable = metric -> isComparable(old, now, metric) ? metric : Metric.ONE_SHOT;
        List<Metric> namedMetrics = asked.isEmpty() ? Objects.requireNonNullElse(now.namedMetrics(), List.of()) : asked;
        Metric rankingMetric = toComparable.apply(now.metric());
        return !gated && namedMetrics.isEmpty()
                ? List.of(GatedMetric.of(rankingMetric))
                : GatedMetric.selectMetrics(
                        rankingMetric,
                        namedMetrics.stream().map(toComparable).distinct().toList());
    }

    /** Steady time needs steady passes in both, and CPU time covers a different span without them. */
    private static boolean isComparable(Workload old, Workload now, Metric metric) {
        boolean oldSteady = !old.work().firstPassOnly();
        boolean newSteady = !now.work().firstPassOnly();
        return metric.fromFirstPass() || (oldSteady == newSteady && (newSteady || !metric.needsTurns()));
    }

    private static Map<Claim.Side, Entry> figures(Workload workload, List<Row> rows, Metric metric) {
        return Ranker.ordered(workload, rows, metric)
                .map(Ranking::positiveByKey)
                .orElse(Map.of());
    }

    private static boolean on(String runtime, Row row) {
        return row.of().runtime().equals(runtime);
    }
}
