package readbench.report.words;

import static java.util.stream.Collectors.toMap;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import readbench.report.analysis.Changes;
import readbench.report.analysis.Gate;
import readbench.report.analysis.GatedWorkload;
import readbench.report.analysis.Judgement;
import readbench.report.analysis.Pair;
import readbench.report.analysis.Row;
import readbench.report.model.Metric;
import readbench.report.model.Results;
import readbench.report.model.Rules;
import readbench.report.store.BadResultsException;
import readbench.report.text.Columns;
import readbench.report.text.Figures;
import readbench.report.text.Printable;

/**
 * Two stored results compared case by case. A host's speed drifts between days by more than its runs vary within one,
 * so verdicts and gates need a control: an unchanged runtime whose own change is divided out.
 */
public final class Diff {
    private Diff() {}

    /** @param text safe to print on a terminal */
    public record Printed(String text, boolean passed) {}

    /** @param metrics empty for each workload's own */
    public static Printed of(Results old, Results now, @Nullable String control, Rules rules, List<Metric> metrics) {
        if (control == null && rules.failIfSlower() != null) {
            throw new BadResultsException(
                    "A gate on two results needs --control RUNTIME, an unchanged runtime that both"
                            + " measured, since a host's speed drifts between days.");
        }
        boolean sameMethod = old.methodVersion() == now.methodVersion();
        if (control != null && sameMethod) {
            SetupChanges.requireUnchanged(control, old, now);
        }
        List<Changes> workloads = Changes.between(old, now, metrics, rules.failIfSlower() != null);
        List<String> lines = new ArrayList<>(SetupChanges.of(old, now));
        List<GatedWorkload> trials = new ArrayList<>();
        for (Changes changes : workloads) {
            lines.add("");
            lines.add(changes.workload() + ": " + changes.metric().title() + ", new ÷ old");
            if (control == null) {
                lines.addAll(table(changes, List.of()));
            } else {
                GatedWorkload trial = changes.against(control, rules.margin());
                trials.add(trial);
                lines.addAll(table(changes, trial.family()));
            }
            changes.unpaired()
                    .forEach(one -> lines.add("  " + one.label() + ": " + describeUnpaired(one, changes.metric())));
        }
        lines.add("");
        if (workloads.isEmpty()) {
            lines.add("The two results have no workload in common.");
        } else if (!sameMethod) {
            lines.add("No verdicts: the two results were taken by different methods. Measure the older one again.");
        } else if (control == null) {
            lines.add("No verdicts: a host's speed drifts between days. Name an unchanged runtime with --control.");
        } else if (workloads.stream()
                .allMatch(changes -> changes.controls(control).isEmpty())) {
            throw new BadResultsException(
                    "The control " + control
                            + " has no case with the same code and two or more settled runs in both results: measure again with --runs=5.");
        }
        if (rules.failIfSlower() == null) {
            return new Printed(Printable.text(lines), true);
        }
        Gate.Decision gate = Gate.applyThreshold(trials, rules.failIfSlower(), rules);
        if (gate.findings().isEmpty()) {
            lines.add("Gate failed: apart from the control " + control
                    + ", the two results have no measured case in common.");
        } else {
            lines.addAll(GateText.formatDecision(
                    gate,
                    "the old result",
                    finding -> explainMissingRatio(workloads.get(trials.indexOf(finding.trial())), finding.row())));
        }
        if (gate.needs().stream().anyMatch(Gate.Need::failing)) {
            lines.add(
                    "The runs are too few to decide. Measure both results with more --runs, or choose what is judged with --metric.");
        }
        return new Printed(Printable.text(lines), gate.passed());
    }

    private static String explainMissingRatio(Changes changes, Row row) {
        return changes.pairs().stream()
                .filter(pair -> pair.subject().row().index() == row.index())
                .findFirst()
                .map(pair -> changes.comparable(pair)
                        ? "the control has no comparable case here"
                        : describeMismatch(changes))
                .orElse("no figure to compare it with");
    }

    /** Says why a pair is not {@link Changes#comparable}. */
    private static String describeMismatch(Changes changes) {
        return changes.sameMethod() ? "its code changed" : "the method changed";
    }

    private static String describeUnpaired(Changes.Unpaired unpaired, Metric metric) {
        String oldState = state(unpaired.was());
        String newState = state(unpaired.is());
        return oldState.equals(newState)
                ? "measured in both results, but one has no " + metric.word() + " figure"
                : "was " + oldState + ", now " + newState;
    }

    private static String state(@Nullable Row row) {
        if (row == null) {
            return "absent";
        }
        return row.of().ranked() ? "measured" : row.state() + " (" + row.cause() + ")";
    }

    private static List<String> table(Changes changes, List<Judgement> family) {
        Metric metric = changes.metric();
        Map<Integer, Judgement> byRow =
                family.stream().collect(toMap(judged -> judged.subject().row().index(), judged -> judged));
        List<List<String>> rows = new ArrayList<>();
        rows.add(List.of("case", "old", "new", "change", "÷ the control's (95%)", "verdict"));
        for (Pair pair : changes.pairs()) {
            Judgement judged = byRow.get(pair.subject().row().index());
            rows.add(List.of(
                    pair.subject().row().label(),
                    Figures.value(metric, pair.baseline().value()),
                    Figures.value(metric, pair.subject().value()),
                    Figures.ratio(pair.ratio().value()),
                    judged == null ? "" : Figures.ratio(judged.ratio()),
                    judged != null
                            ? Words.standing(judged.standing(), metric)
                            : changes.comparable(pair) ? "" : describeMismatch(changes)));
        }
        return Columns.lines(family.isEmpty() ? "lrrr" : "lrrrll", rows);
    }
}
