package readbench.report.analysis;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toMap;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import readbench.report.model.Case;
import readbench.report.model.Claim;
import readbench.report.model.Status;

/** What {@code --baseline} names: a runtime, or else a style. No style has a runtime's name. */
record Baseline(String name) {
    boolean is(Row row) {
        return row.of().runtime().equals(name) || row.of().style().equals(name);
    }

    /** Each other case paired with its baseline case, where both have figures. */
    List<Pair> pairs(Ranking ranking) {
        Map<Claim.Side, Entry> byKey = ranking.positiveByKey();
        List<Entry> positive = ranking.entries().stream()
                .filter(entry -> entry.summary().positive())
                .toList();
        List<Entry> ofStyle = positive.stream()
                .filter(entry -> entry.row().of().style().equals(name))
                .toList();
        return positive.stream()
                .filter(entry -> !is(entry.row()))
                .flatMap(entry -> (ofStyle.isEmpty()
                                ? Optional.ofNullable(byKey.get(entry.row().keyOn(name)))
                                : Optional.of(nearest(entry.row().of(), ofStyle)))
                        .map(other -> Pair.of(entry, other, false)).stream())
                .toList();
    }

    /**
     * Pairs each candidate's best case with the baseline's best. A candidate is a runtime or, when the baseline is a
     * style, a style on a runtime. It gets no pair if {@code matchedPairs} already compares one of its cases with the
     * baseline's best, since its own best is at least as good as that case.
     */
    List<Pair> pairBestCases(Ranking ranking, List<Pair> matchedPairs) {
        List<Entry> entries = ranking.entries().stream()
                .filter(entry -> entry.summary().positive())
                .toList();
        List<Entry> baselineEntries =
                entries.stream().filter(entry -> is(entry.row())).toList();
        if (baselineEntries.isEmpty()) {
            return List.of();
        }
        boolean isStyle = baselineEntries.getFirst().row().of().style().equals(name);
        Map<List<String>, List<Entry>> byCandidate = entries.stream()
                .filter(entry -> !is(entry.row()))
                .collect(groupingBy(
                        entry -> List.of(
                                entry.row().of().runtime(),
                                isStyle ? entry.row().of().style() : ""),
                        LinkedHashMap::new,
                        toList()));
        List<Pair> bestPairs = new ArrayList<>();
        for (List<Entry> candidateEntries : byCandidate.values()) {
            Entry candidateBest = findBest(candidateEntries);
            Entry baselineBest = findBest(preferring(
                    baselineEntries,
                    other -> other.runtime().equals(candidateBest.row().of().runtime())));
            if (matchedPairs.stream()
                    .noneMatch(pair ->
                            pair.baseline().row().index() == baselineBest.row().index()
                                    && candidateEntries.contains(pair.subject()))) {
                bestPairs.add(Pair.of(candidateBest, baselineBest, false));
            }
        }
        return List.copyOf(bestPairs);
    }

    /** Prefers everyday cases. An unsettled case counts, since further warm-up only lowers its figure. */
    private static Entry findBest(List<Entry> entries) {
        return Collections.min(
                entries,
                Comparator.comparing((Entry entry) -> entry.row().tuned()).thenComparingDouble(Entry::value));
    }

    /** The rows that a gate must judge. It leaves out only a case that can run on neither side. */
    List<Row> gated(List<Row> rows) {
        Map<Claim.Side, Status> statuses =
                rows.stream().collect(toMap(Row::key, row -> row.of().status()));
        boolean isStyle = rows.stream().anyMatch(row -> row.of().style().equals(name));
        return rows.stream()
                .filter(row -> {
                    Case of = row.of();
                    Status other = isStyle
                            ? statuses.getOrDefault(
                                    new Claim.Side(of.workload(), of.runtime(), name, of.concurrency()), Status.OK)
                            : statuses.get(row.keyOn(name));
                    return !is(row) && other != null && (of.status() == Status.OK || other == Status.OK);
                })
                .toList();
    }

    /** The best of the baseline style's cases, preferring the same runtime and then the same concurrency. */
    private static Entry nearest(Case of, List<Entry> ofStyle) {
        List<Entry> onRuntime = preferring(ofStyle, other -> other.runtime().equals(of.runtime()));
        return BestChoice.best(
                preferring(onRuntime, other -> other.concurrency().equals(of.concurrency())));
    }

    private static List<Entry> preferring(List<Entry> entries, Predicate<Case> test) {
        List<Entry> preferred =
                entries.stream().filter(entry -> test.test(entry.row().of())).toList();
        return preferred.isEmpty() ? entries : preferred;
    }
}
