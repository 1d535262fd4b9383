package readbench.report.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static readbench.report.ResultsBuilder.around;

import java.util.List;
import org.junit.jupiter.api.Test;
import readbench.report.ResultsBuilder;
import readbench.report.model.Comparison;
import readbench.report.model.Metric;
import readbench.report.model.Place;
import readbench.report.model.Rules;
import readbench.report.model.Verdict;
import readbench.report.words.NoteText;
import readbench.report.words.Words;

class RankingTest {
    private final ResultsBuilder results = new ResultsBuilder();

    @Test
    void comparesWithTheBestEverydayCaseAndKeepsTunedApart() {
        results.ok("node", "await", 16, around(8))
                .ok("go", "sync", 1, around(4))
                .ok("go", "tuned", "auto", around(1));

        assertThat(standings(Metric.STEADY))
                .containsExactly("go sync: best", "node await (16 at once): slower", "go tuned: faster");
        Entry node = ranking(Metric.STEADY).everyday().getLast();
        Comparison comparison = node.comparison();
        assertThat(List.of(comparison.subject(), comparison.baseline(), node.rank()))
                .containsExactly(0, 1, 2);
        assertThat(comparison.ratio()).isCloseTo(2, within(1e-6));
        assertThat(comparison.saving()).isCloseTo(-4e6, within(1.0));
        assertThat(node.throughput().nsPerFile()).isCloseTo(8000, within(0.01));
        assertThat(node.throughput().bytesPerSecond()).isCloseTo(2732 * 125_000, within(100.0));
        assertThat(ranking(Metric.STEADY).tuned().getFirst().rank()).isOne();
        assertThat(Analysis.of(results.build()).results().comparisons())
                .hasSize(10)
                .contains(comparison);
    }

    @Test
    void comparesWithTheSameCaseOnABaseline() {
        results.rules(new Rules("old", 0.03, null, false))
                .ok("old", "sync", 1, around(4))
                .ok("old", "await", 16, around(20))
                .ok("new", "await", 16, around(10))
                .ok("new", "await", 1, around(30));

        assertThat(standings(Metric.STEADY))
                .containsExactly(
                        "old sync: baseline",
                        "new await (16 at once): faster",
                        "old await (16 at once): baseline",
                        "new await (1 at a time): unmatched");
        assertThat(standings(Metric.CPU)).contains("new await (16 at once): less");
    }

    @Test
    void sameNeedsTheWholeIntervalWithinTheMargin() {
        results.ok("a", "sync", 1, around(100))
                .ok("b", "sync", 1, around(100.2))
                .ok("c", "sync", 1, around(102));

        assertThat(standings(Metric.STEADY))
                .containsExactly("a sync: best so far", "b sync: same", "c sync: undecided");
    }

    @Test
    void fiveHundredsDifferFromFiveFiftiesAndNotFromFiveHundreds() {
        results.rules(new Rules("a", 0.03, null, false))
                .ok("a", "sync", 1, 100, 100, 100, 100, 100)
                .ok("b", "sync", 1, 50, 50, 50, 50, 50)
                .ok("c", "sync", 1, 100, 100, 100, 100, 100);

        assertThat(standings(Metric.STEADY)).contains("b sync: faster", "c sync: same");
    }

    @Test
    void anUnsettledCaseGetsNoSteadyVerdictAndIsNoReference() {
        results.unsettled("java", "sync", 1, around(1))
                .ok("go", "sync", 1, around(4))
                .ok("node", "sync", 1, around(8));

        assertThat(standings(Metric.STEADY))
                .containsExactly("java sync: unsettled", "go sync: best", "node sync: slower");
        assertThat(ranking(Metric.CPU).everyday().getFirst().comparison().verdict())
                .isNull();
        assertThat(standings(Metric.ONE_SHOT)).startsWith("java sync: best", "go sync: slower");
        assertThat(findings().notes())
                .map(NoteText::of)
                .singleElement()
                .asString()
                .contains("Still warming up", "java sync");
    }

    @Test
    void aPartialResultJudgesWhatItCan() {
        results.partial()
                .ok("go", "sync", 1, around(4))
                .ok("node", "sync", 1, 8, 8.1)
                .ok("java", "sync", 1, 9)
                .ok("bun", "sync", 1);

        assertThat(ranking(Metric.STEADY).everyday())
                .extracting(entry ->
                        entry.comparison() == null ? null : entry.comparison().verdict())
                .containsExactly(null, Verdict.SLOWER, null);
        assertThat(findings().unranked()).extracting(Row::state).containsExactly("not run");
        assertThat(Analysis.of(results.build()).notes())
                .map(NoteText::of)
                .singleElement()
                .asString()
                .startsWith("Partial");
    }

    @Test
    void aZeroIsTooSmallToMeasureAndWinsNothing() {
        results.ok("a", "sync", 1, 0, 0, 0).ok("b", "sync", 1, around(4));

        assertThat(standings(Metric.STEADY)).containsExactly("b sync: best", "a sync: too small");
        assertThat(findings().lead()).isNull();
    }

    @Test
    void mixedPlacesAreNamed() {
        results.ok("here", "sync", 1, around(4)).where(Place.DOCKER).ok("there", "sync", 1, around(5));

        assertThat(standings(Metric.STEADY)).containsExactly("here sync [local]: best", "there sync [docker]: slower");
        assertThat(Analysis.of(results.build()).notes())
                .map(NoteText::of)
                .singleElement()
                .asString()
                .contains("different places");
    }

    @Test
    void precisionIsTheWidestHeadlineInterval() {
        results.ok("a", "sync", 1, around(4)).failed("b", "sync", 1, "EMFILE");
        results.ok("c", "sync", 1, 4.100, 4.350, 3.980, 4.220, 4.510);
        assertThat(Precision.widest(results.build())).isCloseTo(0.071036, within(1e-6));

        assertThat(Precision.widest(results.ok("d", "sync", 1, 4).build())).isInfinite();
    }

    private Findings findings() {
        return Analysis.of(results.build()).workloads().getFirst();
    }

    private Ranking ranking(Metric metric) {
        return findings().ranking(metric).orElseThrow();
    }

    private List<String> standings(Metric metric) {
        return ranking(metric).entries().stream()
                .map(entry -> entry.row().label() + ": " + Words.standing(entry.standing(), metric))
                .toList();
    }
}
