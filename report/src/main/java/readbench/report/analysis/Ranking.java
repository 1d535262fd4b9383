package readbench.report.analysis;

import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import readbench.report.model.Claim;
import readbench.report.model.Metric;
import readbench.report.model.Rules;

/** A workload's measured cases by one metric, each group best first. At least one group has an entry. */
public record Ranking(Metric metric, List<Entry> everyday, List<Entry> tuned) {

    /** The cases that the best is picked from: the everyday ones, or the tuned ones when there are no others. */
    List<Entry> contenders() {
        return everyday.isEmpty() ? tuned : everyday;
    }

    /** The cases that a ratio can be taken with. */
    Map<Claim.Side, Entry> positiveByKey() {
        return entries().stream()
                .filter(entry -> entry.summary().positive())
                .collect(Collectors.toMap(entry -> entry.row().key(), entry -> entry));
    }

    /** Each runtime's own cases, in the order of the plan. Their verdicts are still those of the whole. */
    Map<String, Ranking> byRuntime() {
        Map<String, Ranking> own = new LinkedHashMap<>();
        entries().stream()
                .sorted(Comparator.comparingInt(entry -> entry.row().index()))
                .forEach(entry -> own.computeIfAbsent(
                        entry.row().of().runtime(),
                        runtime -> new Ranking(metric, on(runtime, everyday), on(runtime, tuned))));
        return own;
    }

    /** Each runtime's cases, judged among themselves. */
    public Collection<Ranking> withinRuntimes(Rules rules) {
        return byRuntime().values().stream()
                .map(own -> Ranker.judged(own, rules))
                .toList();
    }

    private static List<Entry> on(String runtime, List<Entry> entries) {
        return entries.stream()
                .filter(entry -> entry.row().of().runtime().equals(runtime))
                .toList();
    }

    public List<Entry> entries() {
        return Stream.concat(everyday.stream(), tuned.stream()).toList();
    }
}
