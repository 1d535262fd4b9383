package readbench.report.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static readbench.report.ResultsBuilder.around;

import java.util.List;
import org.junit.jupiter.api.Test;
import readbench.report.ResultsBuilder;
import readbench.report.model.Case;
import readbench.report.model.Metric;
import readbench.report.model.Results;
import readbench.report.model.Rules;
import readbench.report.words.GateText;

class BaselineTest {
    private final ResultsBuilder results = new ResultsBuilder().rules(new Rules("old", 0.03, 0.05, false));

    private List<String> meetings() {
        Results judged = Analysis.of(results.build()).results();
        return judged.comparisons().stream()
                .filter(comparison -> comparison.metric() == Metric.STEADY)
                .map(comparison -> name(judged, comparison.subject()) + " / " + name(judged, comparison.baseline()))
                .toList();
    }

    private static String name(Results judged, int index) {
        Case of = judged.cases().get(index);
        return of.runtime() + " " + of.style() + " " + of.concurrency();
    }

    @Test
    void aCaseMeetsTheStyleAtItsConcurrencyOrElseAtItsBest() {
        results.ok("node", "old", 1, around(300))
                .ok("node", "old", 16, around(100))
                .ok("node", "new", 1, around(290))
                .ok("node", "new", 4, around(200));

        assertThat(meetings()).containsExactlyInAnyOrder("node new 1 / node old 1", "node new 4 / node old 16");
        assertThat(GateText.lines(results.build()).getFirst()).contains("failed against old", "1 failing");
    }

    @Test
    void aCaseMeetsTheStyleOnItsOwnRuntimeWhereThereIsOne() {
        results.ok("node", "old", 1, around(300))
                .ok("bun", "old", 1, around(100))
                .ok("node", "new", 1, around(200))
                .ok("go", "port", 1, around(50));

        assertThat(meetings()).containsExactlyInAnyOrder("node new 1 / node old 1", "go port 1 / bun old 1");
        assertThat(Gate.check(results.build()).orElseThrow().passed()).isTrue();
    }
}
