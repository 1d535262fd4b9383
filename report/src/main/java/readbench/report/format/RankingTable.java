package readbench.report.format;

import static java.util.stream.Collectors.toMap;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import readbench.report.analysis.Entry;
import readbench.report.analysis.Findings;
import readbench.report.analysis.Ranking;
import readbench.report.model.Comparison;
import readbench.report.model.Metric;
import readbench.report.text.Figures;
import readbench.report.words.Words;

/** A workload's headline ranking, with each case's other figures beside it in order of interest. */
final class RankingTable {
    private static final List<Metric> BESIDE = List.of(
            Metric.ONE_SHOT, Metric.MEMORY, Metric.STEADY, Metric.STALL, Metric.FIRST, Metric.CPU, Metric.RETAINED);
    private static final String ESSENTIAL = "lrll";

    private final Ranking headline;
    private final List<Figure> beside;

    private record Figure(Metric metric, Map<Integer, Double> byRow) {}

    RankingTable(Findings findings, Ranking headline) {
        this.headline = headline;
        this.beside = BESIDE.stream()
                .filter(metric -> metric != headline.metric())
                .flatMap(metric -> findings.ranking(metric).stream())
                .map(ranking -> new Figure(
                        ranking.metric(),
                        ranking.entries().stream()
                                .collect(toMap(
                                        entry -> entry.row().index(),
                                        entry -> entry.summary().centre().value()))))
                .toList();
    }

    void writeTo(Document out, String reference) {
        List<List<String>> rows = new ArrayList<>();
        rows.add(Stream.concat(
                        Stream.of(
                                headline.everyday().isEmpty() ? "tuned" : "case",
                                headline.metric().word(),
                                "÷ " + reference + " (95%)",
                                "verdict"),
                        beside.stream().map(figure -> figure.metric().word()))
                .toList());
        headline.everyday().forEach(entry -> rows.add(cells(entry)));
        if (!headline.everyday().isEmpty() && !headline.tuned().isEmpty()) {
            List<String> divider =
                    new ArrayList<>(Collections.nCopies(rows.getFirst().size(), ""));
            divider.set(0, "── tuned ──");
            rows.add(divider);
        }
        headline.tuned().forEach(entry -> rows.add(cells(entry)));
        out.table(ESSENTIAL + "r".repeat(beside.size()), ESSENTIAL.length(), rows);
    }

    private List<String> cells(Entry entry) {
        Comparison comparison = entry.comparison();
        return Stream.concat(
                        Stream.of(
                                entry.row().label(),
                                Figures.value(
                                        headline.metric(),
                                        entry.summary().centre().value()),
                                comparison == null ? "" : Figures.ratio(comparison),
                                Words.standing(entry.standing(), headline.metric())),
                        beside.stream().map(figure -> {
                            Double value = figure.byRow().get(entry.row().index());
                            return value == null ? "" : Figures.value(figure.metric(), value);
                        }))
                .toList();
    }
}
