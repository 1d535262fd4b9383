package readbench.report.html;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import readbench.report.ResultsBuilder;
import readbench.report.analysis.Analysis;
import readbench.report.analysis.Entry;
import readbench.report.model.Metric;
import readbench.report.model.Results;
import readbench.report.stats.AnyPair;
import readbench.report.stats.Estimate;
import readbench.report.stats.LogMean;
import readbench.report.text.Figures;

/** The page's formula for a picked pair gives what Java's statistics give. */
class PairTest {
    @RegisterExtension
    final Browser browser = new Browser();

    @Test
    void onRealTurnsAndFirstPasses() throws Exception {
        check(Samples.of("turns").getFirst(), Metric.STEADY, Metric.FIRST);
    }

    @Test
    void acrossGroupsAndThroughTheLink() throws Exception {
        check(
                new ResultsBuilder()
                        .paired("node", "link", 1, 5, 6, 5, 7, 6, 5, 8, 6, 5, 7)
                        .paired("node", "early", 1, 9, 11, 9, 14, 13)
                        .paired("node", "late", 6, 3, 4, 3.5, 2.6, 4)
                        .paired("go", "apart", 20, 1, 1.2, 1.1)
                        .build(),
                Metric.STEADY);
    }

    private void check(Results results, Metric... metrics) throws Exception {
        browser.open(results);
        for (Metric metric : metrics) {
            List<Entry> entries = Analysis.of(results)
                    .workloads()
                    .getFirst()
                    .ranking(metric)
                    .orElseThrow()
                    .entries();
            for (Entry reference : List.of(entries.getFirst(), entries.get(1), entries.getLast())) {
                browser.run(
                        " location.hash = 'metric=' + arguments[0] + '&against=' + arguments[1]",
                        metric.word(),
                        Address.key(
                                reference.row().of().runtime(),
                                reference.row().of().style(),
                                reference.row().of().concurrency()));
                browser.await(() -> browser.texts(".every-case .key")
                        .getFirst()
                        .contains("against " + reference.row().label() + ". Their"));
                assertThat(browser.texts(".cases > tbody > tr:first-child > td:nth-child(4)"))
                        .isEqualTo(entries.stream()
                                .map(entry -> entry.equals(reference) ? "" : expected(entry, reference, entries))
                                .toList());
            }
        }
    }

    private static String expected(Entry entry, Entry reference, List<Entry> all) {
        String runtime = entry.row().of().runtime();
        long family = all.stream()
                .filter(other -> !runtime.equals(reference.row().of().runtime())
                        || other.row().of().runtime().equals(runtime))
                .count();
        LogMean ratio = entry.summary().over(reference.summary());
        double reach =
                AnyPair.reach((int) family, (int) (ratio.freedom() + 1e-6)).getLast() * Math.sqrt(ratio.variance());
        return Figures.ratio(
                new Estimate(ratio.value(), Math.exp(ratio.mean() - reach), Math.exp(ratio.mean() + reach)));
    }
}
