package readbench.report.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import readbench.report.ResultsBuilder;
import readbench.report.model.Comparison;
import readbench.report.model.GroupTime;
import readbench.report.model.Metric;
import readbench.report.model.Status;
import readbench.report.model.Verdict;

class PairingTest {
    private final ResultsBuilder results = new ResultsBuilder();

    @Test
    void driftThatBothSawLeavesTheRatioSharp() {
        results.paired("a", "sync", 0, 100, 150, 80, 200, 120).paired("b", "sync", 0, 110.1, 165, 87.9, 220.2, 132);

        assertThat(steady().getLast().comparison()).satisfies(ratio -> {
            assertThat(ratio.low()).isBetween(1.095, 1.1);
            assertThat(ratio.high()).isBetween(1.1, 1.105);
            assertThat(ratio.verdict()).isEqualTo(Verdict.SLOWER);
        });
        assertThat(ranking(Metric.FIRST).getLast().comparison().verdict()).isEqualTo(Verdict.INCONCLUSIVE);
    }

    @Test
    void pairsThatAgreeByLuckAreNoSurerThanTheirTurns() {
        for (long ns : List.of(1000L, 1100L)) {
            results.add(
                    "r" + ns,
                    "sync",
                    1,
                    Status.OK,
                    null,
                    IntStream.range(0, 5)
                            .mapToObj(
                                    group -> ResultsBuilder.run(group + 1, ns, new GroupTime(group, ns, ns, 0.1, 0.1)))
                            .toList());
        }
        assertThat(steady().getLast().comparison().verdict()).isEqualTo(Verdict.INCONCLUSIVE);
    }

    @Test
    void addedRoundsOnASlowMachineDoNotCostACaseItsRank() {
        results.paired("a", "sync", 0, 100, 100, 100, 300, 300, 300)
                .paired("b", "sync", 0, 101, 101, 101, 303, 303, 303)
                .paired("c", "sync", 0, 120, 120, 120);

        assertThat(steady()).map(entry -> entry.row().of().runtime()).containsExactly("a", "b", "c");
        assertThat(ranking(Metric.FIRST).getLast().comparison().ratio()).isCloseTo(1.2, within(1e-9));
        assertThat(steady().getLast().value()).isCloseTo(120e6, within(100.0));
        assertThat(steady().getLast().comparison().ratio()).isCloseTo(1.2, within(1e-9));
    }

    @Test
    void casesOfDifferentGroupsMeetThroughTheCaseThatJoinsThem() {
        results.paired("link", "sync", 0, 200, 220, 180, 600, 500, 700)
                .paired("a", "sync", 0, 100, 110, 90)
                .paired("b", "sync", 3, 330, 275, 385);

        Comparison ratio = steady().get(1).comparison();
        assertThat(List.of(ratio.subject(), ratio.baseline())).containsExactly(2, 1);
        assertThat(List.of(ratio.low(), ratio.high())).allMatch(end -> Math.abs(end - 1.1) < 1e-6);
    }

    @Test
    void onlyUndecidedCasesAndTheReferenceGetMoreRounds() {
        results.paired("node", "sync", 0, 100, 104, 96, 100, 100)
                .paired("node", "callback", 0, 108, 97, 105, 95, 110)
                .paired("node", "await", 0, 500, 520, 480, 500, 510)
                .paired("go", "sync", 0, 10, 10.4, 9.6, 10, 10)
                .paired("go", "goroutines", 0, 10.1, 10.5, 9.7, 10.1, 10.1);

        assertThat(OpenAdvice.cases(results.build(), 5)).containsExactlyInAnyOrder(0, 1, 3);
    }

    private List<Entry> steady() {
        return ranking(Metric.STEADY);
    }

    private List<Entry> ranking(Metric metric) {
        return Analysis.of(results.build())
                .workloads()
                .getFirst()
                .ranking(metric)
                .orElseThrow()
                .entries();
    }
}
