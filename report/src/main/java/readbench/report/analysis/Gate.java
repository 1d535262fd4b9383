package readbench.report.analysis;

import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import readbench.report.model.Metric;
import readbench.report.model.Results;
import readbench.report.model.Rules;
import readbench.report.model.Status;
import readbench.report.model.Workload;

/** The regression gate: each case against its baseline, and best against best, by each {@link GatedMetric}. */
public final class Gate {
    private Gate() {}

    public enum Position {
        FAILING,
        /** It has no usable ratio, or its interval does not end below the evidence bound. */
        NOT_JUDGED,
        /** Not shown to be past the threshold, but measured past it. */
        UNDECIDED,
        /** Measured within the threshold, with an interval that reaches past it. */
        INCONCLUSIVE,
        WITHIN
    }

    /**
     * @param judged null if the case has no ratio
     * @param threshold the one that applies to its metric
     */
    public record GatedCase(
            Position result,
            GatedWorkload trial,
            Threshold threshold,
            Row row,
            @Nullable Judgement judged) {}

    /**
     * @param findings empty when no case has a baseline, which fails
     * @param needs of the cases that more rounds would help to judge, the least first
     * @param provable for each case, the smallest slowdown that would have cleared both the threshold and the corrected
     *     test
     */
    public record Decision(boolean passed, List<GatedCase> findings, List<Need> needs, List<Double> provable) {}

    /**
     * @param cases the indexes of a case and its baseline
     * @param rounds about how many more would make its interval narrow enough
     * @param failing whether it fails the gate until it is decided
     */
    public record Need(Set<Integer> cases, GatedMetric gatedMetric, double rounds, boolean failing) {}

    /** Empty when the rules set no gate. */
    public static Optional<Decision> check(Results results) {
        Rules rules = results.rules();
        String baseline = rules.baseline();
        if (baseline == null || rules.failIfSlower() == null) {
            return Optional.empty();
        }
        Map<String, List<Row>> byWorkload = Row.byWorkload(results);
        List<GatedWorkload> trials = new ArrayList<>();
        for (Workload workload : results.workloads()) {
            // Results without the field were gated on the ranking metric alone.
            List<Metric> namedMetrics = Objects.requireNonNullElse(workload.namedMetrics(), List.of(workload.metric()));
            for (GatedMetric metric : GatedMetric.selectMetrics(workload.metric(), namedMetrics)) {
                trials.add(compareCases(
                        workload,
                        byWorkload.getOrDefault(workload.name(), List.of()),
                        metric,
                        new Baseline(baseline),
                        rules.margin()));
            }
        }
        return Optional.of(applyThreshold(trials, rules.failIfSlower(), rules));
    }

    /** Decides a gate on one result or on two. It never passes a case that it could not judge. */
    public static Decision applyThreshold(List<GatedWorkload> trials, double slowdown, Rules rules) {
        int testCount = trials.stream().mapToInt(trial -> trial.family().size()).sum();
        List<GatedCase> findings = new ArrayList<>();
        List<Need> needs = new ArrayList<>();
        List<Double> provable = new ArrayList<>();
        Set<Integer> unrankedIndexes = new HashSet<>();
        for (GatedWorkload trial : trials) {
            Threshold threshold =
                    new Threshold(Math.max(slowdown, trial.gatedMetric().minThreshold()), rules);
            for (Row row : trial.uncompared()) {
                // A row without runs is one finding, however many metrics are gated.
                if (row.of().ranked() || unrankedIndexes.add(row.index())) {
                    Position position = row.of().status() == Status.FAILED ? Position.FAILING : Position.NOT_JUDGED;
                    findings.add(new GatedCase(position, trial, threshold, row, null));
                }
            }
            for (Judgement judged : trial.family()) {
                Position position = threshold.classifyPair(judged);
                findings.add(new GatedCase(
                        position, trial, threshold, judged.subject().row(), judged));
                if (threshold.needsMoreRuns(judged, testCount)) {
                    needs.add(new Need(
                            judged.cases().collect(toSet()),
                            trial.gatedMetric(),
                            threshold.estimateRoundsToNarrow(judged.pair().ratio()),
                            !threshold.isPassing(position)));
                }
                if (judged.pair().testable()) {
                    provable.add(threshold.getProvableSlowdown(judged.pair().ratio(), trial.tests()));
                }
            }
        }
        // Each failing need is one finding, so any further failing finding is one that more rounds cannot change.
        long failingCount = findings.stream()
                .filter(finding -> !finding.threshold().isPassing(finding.result()))
                .count();
        if (failingCount > needs.stream().filter(Need::failing).count()) {
            needs.removeIf(need -> need.gatedMetric().equals(GatedMetric.DEFAULT_ONE_SHOT));
        }
        needs.sort(Comparator.comparingDouble(Need::rounds));
        boolean passed = !findings.isEmpty() && failingCount == 0;
        return new Decision(passed, findings, needs, provable);
    }

    private static GatedWorkload compareCases(
            Workload workload, List<Row> rows, GatedMetric metric, Baseline baseline, double margin) {
        Optional<Ranking> ranking = Ranker.ordered(workload, rows, metric.metric());
        List<Pair> matchedPairs = ranking.map(baseline::pairs).orElse(List.of());
        List<Pair> bestPairs = ranking.map(ranked -> baseline.pairBestCases(ranked, matchedPairs))
                .orElse(List.of());
        return GatedWorkload.of(workload.name(), metric, baseline.gated(rows), matchedPairs, bestPairs, margin);
    }
}
