package readbench.report.words;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import readbench.report.analysis.Gate;
import readbench.report.analysis.Judgement;
import readbench.report.analysis.Row;
import readbench.report.model.Metric;
import readbench.report.model.Results;
import readbench.report.text.Figures;
import readbench.report.text.Printable;

/** A gate's outcome, in lines that are safe to print on a terminal. */
public final class GateText {
    private GateText() {}

    /** Empty when the rules set no gate. */
    public static List<String> lines(Results results) {
        Gate.Decision gate = Gate.check(results).orElse(null);
        if (gate == null) {
            return List.of();
        }
        String baseline = String.valueOf(results.rules().baseline());
        if (gate.findings().isEmpty()) {
            return List.of(Printable.line("Gate failed: no workload has both a measured case of " + baseline
                    + " and another to compare with it."));
        }
        List<String> lines = new ArrayList<>(formatDecision(gate, baseline, _ -> "no figure to compare it with"));
        if (results.methodVersion() < Results.METHOD) {
            lines.add(
                    "These runs are from an earlier release, whose gate had other rules and may have ended otherwise.");
        }
        return List.copyOf(lines);
    }

    /**
     * @param gate has at least one finding
     * @param explainMissingRatio says why a case that has runs has no ratio
     */
    static List<String> formatDecision(
            Gate.Decision gate, String against, Function<Gate.GatedCase, String> explainMissingRatio) {
        boolean several = gate.findings().stream()
                        .map(finding -> finding.trial().workload())
                        .distinct()
                        .count()
                > 1;
        List<Gate.GatedCase> findings = gate.findings().stream()
                .sorted(Comparator.comparing(Gate.GatedCase::result))
                .toList();
        List<String> lines = new ArrayList<>();
        lines.add("Gate " + (gate.passed() ? "passed" : "failed") + " against " + against + ": "
                + findings.stream()
                        .collect(groupingBy(GateText::formatPosition, LinkedHashMap::new, counting()))
                        .entrySet()
                        .stream()
                        .map(count -> count.getValue() + " " + count.getKey())
                        .collect(joining(", "))
                + ".");
        findings.stream()
                .filter(finding -> finding.result() != Gate.Position.WITHIN)
                .forEach(finding -> lines.add(
                        "  " + formatPosition(finding) + ": " + finding.row().label()
                                + (several ? " in " + finding.trial().workload() : "") + ": "
                                + formatFinding(finding, explainMissingRatio)));
        if (gate.passed()) {
            lines.add(formatExcludedSlowdowns(gate));
        } else if (!gate.provable().isEmpty()) {
            String least = Figures.percent(Collections.min(gate.provable()));
            String most = Figures.percent(Collections.max(gate.provable()));
            lines.add("The smallest slowdown that it could have proved is " + least
                    + (least.equals(most) ? "." : " in the steadiest comparison and " + most + " in the noisiest."));
        }
        return lines.stream().map(Printable::line).toList();
    }

    private static String formatPosition(Gate.GatedCase finding) {
        return switch (finding.result()) {
            case FAILING -> "failing";
            case NOT_JUDGED -> "not judged";
            case UNDECIDED -> "undecided above the threshold";
            case INCONCLUSIVE -> "inconclusive";
            case WITHIN -> "within " + Figures.percent(finding.threshold().slowdown());
        };
    }

    /** Names the highest upper bound of each metric's intervals. Every finding of a passed gate has an interval. */
    private static String formatExcludedSlowdowns(Gate.Decision gate) {
        Map<Metric, Double> upperBounds = new LinkedHashMap<>();
        for (Gate.GatedCase finding : gate.findings()) {
            Double high = Objects.requireNonNull(finding.judged()).ratio().high();
            upperBounds.merge(finding.trial().metric(), Objects.requireNonNull(high), Math::max);
        }
        return upperBounds.entrySet().stream()
                .map(bound -> "any " + getRegressionNoun(bound.getKey())
                        + (bound.getValue() > 1 ? " above " + formatUpperBound(bound.getValue() - 1) : "") + " in "
                        + Words.noun(bound.getKey()))
                .collect(joining(", and ", "The 95% intervals exclude ", "."));
    }

    /** Rounds up to the precision of {@link Figures#percent}, so that the text never claims a tighter bound. */
    private static String formatUpperBound(double fraction) {
        int scale = fraction < 0.1 ? 1000 : 100;
        return Figures.percent(Math.ceil(fraction * scale) / scale);
    }

    private static String getRegressionNoun(Metric metric) {
        return metric.unit() == Metric.Unit.ELAPSED ? "slowdown" : "increase";
    }

    private static String formatFinding(Gate.GatedCase finding, Function<Gate.GatedCase, String> explainMissingRatio) {
        Row row = finding.row();
        Judgement judged = finding.judged();
        Metric metric = finding.trial().metric();
        if (judged == null) {
            if (!row.of().ranked()) {
                return row.state() + ": " + row.cause();
            }
            return (row.of().cached() && !metric.fromFirstPass()
                            ? "it serves later passes from memory"
                            : explainMissingRatio.apply(finding))
                    + " (" + metric.word() + ")";
        }
        Row baseline = judged.pair().baseline().row();
        boolean isCounterpart = baseline.of().concurrency().equals(row.of().concurrency())
                && (baseline.of().style().equals(row.of().style())
                        || baseline.of().runtime().equals(row.of().runtime()));
        String ratio = Figures.ratio(judged.ratio()) + " " + metric.word()
                + (isCounterpart ? "" : " against " + baseline.label());
        if (judged.verdict() == null) {
            return ratio + ", " + Words.standing(judged.standing(), metric);
        }
        return finding.result() == Gate.Position.NOT_JUDGED
                ? ratio + ", which does not exclude a "
                        + Figures.percent(finding.threshold().getEvidenceBound()) + " " + getRegressionNoun(metric)
                : ratio;
    }
}
