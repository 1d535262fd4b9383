package readbench.report.analysis;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import readbench.report.model.Metric;
import readbench.report.model.RuntimeInfo;
import readbench.report.model.Status;
import readbench.report.model.Workload;

/**
 * What to use in one runtime that has several everyday cases.
 *
 * @param recommendations in the order of {@link Goal}
 */
public record Advice(RuntimeInfo runtime, List<Recommendation> recommendations) {
    static List<Advice> of(Workload workload, List<Row> rows, List<Ranking> rankings, double margin) {
        Map<RuntimeInfo, List<Recommendation>> byRuntime = new LinkedHashMap<>();
        for (Goal goal : Goal.values()) {
            rankings.stream()
                    .filter(ranking -> goalOf(ranking.metric()) == goal
                            && (goal != Goal.OWN_METRIC || ranking.metric() == workload.metric()))
                    .flatMap(ranking -> recommendations(workload, rows, ranking, margin).stream())
                    .forEach(one -> byRuntime
                            .computeIfAbsent(one.choice().row().runtime(), _ -> new ArrayList<>())
                            .add(one));
        }
        return byRuntime.entrySet().stream()
                .map(own -> new Advice(own.getKey(), own.getValue()))
                .toList();
    }

    /** One for each runtime with two or more built-in everyday cases. */
    static List<Recommendation> recommendations(Workload workload, List<Row> rows, Ranking ranking, double margin) {
        return ranking.byRuntime().values().stream()
                .flatMap(own -> recommend(workload, rows, own, margin).stream())
                .toList();
    }

    private static Goal goalOf(Metric metric) {
        return metric == Metric.ONE_SHOT ? Goal.TOOL : metric == Metric.STEADY ? Goal.SERVER : Goal.OWN_METRIC;
    }

    private static Optional<Recommendation> recommend(Workload workload, List<Row> rows, Ranking own, double margin) {
        Goal goal = goalOf(own.metric());
        List<Entry> everyday = own.everyday().stream()
                .filter(entry -> entry.summary().positive() && !entry.row().ownCode())
                .toList();
        if (everyday.size() < 2) {
            return Optional.empty();
        }
        Function<Entry, Optional<Recommendation.Risk>> risk = entry -> !Descriptors.safe(entry.row(), workload)
                ? Optional.of(Recommendation.Risk.DESCRIPTORS)
                : Optional.of(Recommendation.Risk.BLOCKS).filter(_ -> goal == Goal.SERVER && Stalls.blocks(entry));
        List<Entry> safe =
                everyday.stream().filter(entry -> risk.apply(entry).isEmpty()).toList();
        List<Entry> ineligible = Stream.concat(
                        everyday.stream()
                                .filter(entry ->
                                        !safe.isEmpty() && risk.apply(entry).isPresent()),
                        own.tuned().stream())
                .toList();
        BestChoice choices = BestChoice.among(safe.isEmpty() ? everyday : safe, ineligible, margin);
        Entry first = BestChoice.best(everyday);
        return Optional.of(new Recommendation(
                goal,
                own.metric(),
                choices,
                risk.apply(choices.best()).orElse(null),
                usual(rows, first.row().runtime()).orElse(null),
                choices.of(first)
                        .flatMap(judged -> risk.apply(first).map(why -> new Recommendation.PassedOver(judged, why)))
                        .orElse(null)));
    }

    /** Where a language has {@code await}, people start all their reads at once. Elsewhere they write a loop. */
    private static Optional<Row> usual(List<Row> rows, RuntimeInfo runtime) {
        return Stream.of("await", "sync")
                .flatMap(style -> rows.stream()
                        .filter(row -> row.of().runtime().equals(runtime.name())
                                && row.of().style().equals(style)
                                && row.of().status() != Status.SKIPPED)
                        .max(Comparator.comparing(row -> row.of().concurrency()))
                        .stream())
                .findFirst();
    }
}
