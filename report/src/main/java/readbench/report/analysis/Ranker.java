package readbench.report.analysis;

import static java.util.stream.Collectors.toMap;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import readbench.report.model.Metric;
import readbench.report.model.Rules;
import readbench.report.model.Workload;
import readbench.report.stats.Summary;

/** Orders a workload's cases by one metric and judges them as one family. */
final class Ranker {
    private Ranker() {}

    private record Summarised(Row row, Summary summary) {}

    /** Empty when no case has the metric. */
    static Optional<Ranking> judged(Workload workload, List<Row> rows, Metric metric, Rules rules) {
        return ordered(workload, rows, metric).map(ranking -> judged(ranking, rules));
    }

    static Ranking judged(Ranking ranking, Rules rules) {
        if (rules.baseline() != null) {
            Baseline baseline = new Baseline(rules.baseline());
            List<Judgement> family = Judgement.family(baseline.pairs(ranking), rules.margin());
            return with(ranking, family, entry -> baseline.is(entry.row()) ? Standing.BASELINE : Standing.UNMATCHED);
        }
        List<Entry> ineligible = ranking.everyday().isEmpty() ? List.of() : ranking.tuned();
        BestChoice choices = BestChoice.among(ranking.contenders(), ineligible, rules.margin());
        int best = choices.best().row().index();
        Standing title = choices.rivals(Standing.UNDECIDED).isEmpty()
                        && choices.rivals(Standing.ONE_RUN).isEmpty()
                ? Standing.BEST
                : Standing.BEST_SO_FAR;
        return with(ranking, choices.judgements(), entry -> entry.row().index() == best ? title : Standing.NO_VERDICT);
    }

    /** The ranking with no comparisons yet. */
    static Optional<Ranking> ordered(Workload workload, List<Row> rows, Metric metric) {
        List<Row> ranked = rows.stream()
                .filter(row ->
                        row.of().ranked() && row.of().getRuns(metric).stream().allMatch(run -> metric.of(run) != null))
                .filter(row -> !(metric.fromTurns() && row.of().cached()))
                .toList();
        List<Summary> summaries = Summaries.of(ranked, metric);
        List<Summarised> measured = IntStream.range(0, ranked.size())
                .mapToObj(i -> new Summarised(ranked.get(i), summaries.get(i)))
                .sorted(Comparator.comparing((Summarised one) -> one.row().tuned())
                        .thenComparing(one -> !one.summary().positive())
                        .thenComparingDouble(one -> one.summary().centre().value()))
                .toList();
        if (measured.isEmpty()) {
            return Optional.empty();
        }

        List<Entry> everyday = new ArrayList<>();
        List<Entry> tuned = new ArrayList<>();
        for (Summarised one : measured) {
            List<Entry> group = one.row().tuned() ? tuned : everyday;
            double centre = one.summary().centre().value();
            group.add(new Entry(
                    one.row(),
                    group.size() + 1,
                    one.summary(),
                    settled(one.row(), metric),
                    null,
                    Standing.NO_VERDICT,
                    throughput(workload, metric, centre)));
        }
        return Optional.of(new Ranking(metric, List.copyOf(everyday), List.copyOf(tuned)));
    }

    private static Ranking with(Ranking ranking, List<Judgement> family, Function<Entry, Standing> uncompared) {
        Metric metric = ranking.metric();
        Map<Integer, Judgement> byRow =
                family.stream().collect(toMap(judged -> judged.subject().row().index(), judged -> judged));
        Function<Entry, Entry> judge = entry -> {
            Judgement judged = byRow.get(entry.row().index());
            if (judged != null) {
                return entry.judged(judged.comparison(metric), judged.standing());
            }
            Standing flaw = entry.summary().positive() ? Standing.UNSETTLED : Standing.TOO_SMALL;
            return entry.judged(null, entry.canBeJudged() ? uncompared.apply(entry) : flaw);
        };
        return new Ranking(
                metric,
                ranking.everyday().stream().map(judge).toList(),
                ranking.tuned().stream().map(judge).toList());
    }

    private static boolean settled(Row row, Metric metric) {
        return !metric.fromTurns() || row.of().runs().stream().noneMatch(run -> Boolean.FALSE.equals(run.settled()));
    }

    /** A pass that bails out reads only some of the files, so it has no rate. */
    private static @Nullable Throughput throughput(Workload workload, Metric metric, double ns) {
        if (!metric.hasRate()
                || ns == 0
                || workload.files() == 0
                || workload.work().bail()) {
            return null;
        }
        return new Throughput(
                ns / workload.files(),
                workload.files() * 1e9 / ns,
                workload.work().op().opensFiles() ? (double) workload.bytes() * 1e9 / ns : 0);
    }
}
