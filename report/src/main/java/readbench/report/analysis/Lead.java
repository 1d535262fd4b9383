package readbench.report.analysis;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import readbench.report.model.Metric;
import readbench.report.model.Rules;

/**
 * The best of several sides against the next, by the workload's own metric. The sides are the user's files, with the
 * built-in styles as one more where there is only one file or they hold the baseline. With no file, the sides are the
 * runtimes.
 *
 * @param next the best case of the next side, or of the baseline, over the best of all
 */
public record Lead(Metric metric, Judgement next, boolean ownCode) {
    static Optional<Lead> of(Ranking ranking, Rules rules) {
        List<Entry> everyday = ranking.everyday().stream()
                .filter(entry -> entry.summary().positive())
                .toList();
        Predicate<Entry> isBaseline =
                entry -> rules.baseline() != null && new Baseline(rules.baseline()).is(entry.row());
        boolean ownCode = everyday.stream().anyMatch(entry -> entry.row().ownCode());
        Function<Entry, String> side = entry -> !ownCode
                ? entry.row().of().runtime()
                : entry.row().ownCode()
                        ? entry.row().of().runtime() + " " + entry.row().of().style()
                        : "";
        long files = everyday.stream()
                .filter(entry -> entry.row().ownCode())
                .map(side)
                .distinct()
                .count();
        List<Entry> contenders = everyday.stream()
                .filter(entry -> files < 2 || entry.row().ownCode() || isBaseline.test(entry))
                .toList();
        if (contenders.isEmpty()) {
            return Optional.empty();
        }
        BestChoice choices = BestChoice.among(contenders, ranking.tuned(), rules.margin());
        return contenders.stream()
                .filter(entry -> !side.apply(entry).equals(side.apply(choices.best())))
                .min(Comparator.comparing((Entry entry) -> !isBaseline.test(entry))
                        .thenComparingDouble(Entry::value))
                .flatMap(choices::of)
                .map(next -> new Lead(ranking.metric(), next, ownCode));
    }
}
