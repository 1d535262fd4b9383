package readbench.report.analysis;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Cases judged against the best of them, with the correction that picking the best from the data calls for.
 *
 * @param judgements of each other case that has a ratio
 */
public record BestChoice(Entry best, List<Judgement> judgements) {

    static BestChoice among(List<Entry> contenders, double margin) {
        return among(contenders, List.of(), margin);
    }

    /** @param ineligible cases that are judged against the best but can never be it */
    static BestChoice among(List<Entry> contenders, List<Entry> ineligible, double margin) {
        Entry best = best(contenders);
        List<Pair> pairs = Stream.concat(against(best, contenders, true), against(best, ineligible, false))
                .toList();
        return new BestChoice(best, Judgement.family(pairs, margin));
    }

    /** The least centre, preferring a case that a verdict can rest on. */
    static Entry best(List<Entry> entries) {
        return entries.stream()
                .min(Comparator.comparing((Entry entry) -> !entry.summary().positive())
                        .thenComparing(entry -> !entry.settled())
                        .thenComparingDouble(Entry::value))
                .orElseThrow();
    }

    /** The rivals that have this standing against the best, in the order of the contenders. */
    public List<Judgement> rivals(Standing standing) {
        return judgements.stream()
                .filter(judged -> judged.pair().rival() && judged.standing() == standing)
                .toList();
    }

    /** Empty for the best itself, and for a case with no ratio. */
    public Optional<Judgement> of(Entry entry) {
        return of(entry.row());
    }

    public Optional<Judgement> of(Row row) {
        return judgements.stream()
                .filter(judged -> judged.subject().row().index() == row.index())
                .findFirst();
    }

    private static Stream<Pair> against(Entry best, List<Entry> entries, boolean rivals) {
        return entries.stream()
                .filter(entry -> entry.row().index() != best.row().index())
                .filter(entry -> entry.summary().positive() && best.summary().positive())
                .map(entry -> Pair.of(entry, best, rivals));
    }
}
