package readbench.report.analysis;

import static java.util.stream.Collectors.toSet;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import readbench.report.model.Results;
import readbench.report.model.Rules;
import readbench.report.model.Verdict;
import readbench.report.model.Workload;
import readbench.report.stats.LogMean;

/** Finds the cases that leave some advice undecided, by each workload's own metric. */
public final class OpenAdvice {
    private OpenAdvice() {}

    /**
     * Their indexes, with the cases that they are judged against. A pair that has had added rounds needs a much surer
     * difference to leave, or stopping as soon as one appears would invent some.
     */
    public static Set<Integer> cases(Results results, int plannedRuns) {
        Map<String, List<Row>> rows = Row.byWorkload(results);
        return results.workloads().stream()
                .filter(workload -> !workload.work().quick())
                .flatMap(workload ->
                        Ranker.ordered(workload, rows.getOrDefault(workload.name(), List.of()), workload.metric())
                                .stream()
                                .flatMap(ranking -> cases(workload, ranking, results.rules(), plannedRuns)))
                .collect(toSet());
    }

    private static Stream<Integer> cases(Workload workload, Ranking ranking, Rules rules, int plannedRuns) {
        String baseline = rules.baseline();
        if (baseline != null) {
            return Judgement.family(new Baseline(baseline).pairs(ranking), rules.margin()).stream()
                    .filter(judged -> isOpen(judged, plannedRuns))
                    .flatMap(Judgement::cases);
        }
        int reference = BestChoice.best(ranking.contenders()).row().index();
        Stream<Judgement> lead = Lead.of(ranking, rules).map(Lead::next).stream();
        return Stream.concat(
                        lead,
                        Advice.recommendations(workload, List.of(), ranking, rules.margin()).stream()
                                .flatMap(one -> one.choices().judgements().stream()))
                .filter(judged -> judged.pair().rival() && isOpen(judged, plannedRuns))
                .flatMap(judged -> Stream.concat(judged.cases(), Stream.of(reference)));
    }

    private static boolean isOpen(Judgement judged, int plannedRuns) {
        if (judged.verdict() == null || judged.verdict() == Verdict.SAME) {
            return false;
        }
        return judged.verdict() == Verdict.INCONCLUSIVE
                || (judged.subject().summary().values().size() > plannedRuns
                        && judged.pair().ratio().p() > LogMean.REPEATED_ALPHA);
    }
}
