package readbench.report.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static readbench.report.ResultsBuilder.around;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import readbench.report.ResultsBuilder;
import readbench.report.model.Rules;
import readbench.report.words.GateText;

class GateTest {
    private static final Rules STRICT = new Rules("old", 0.03, 0.05, true);

    private final ResultsBuilder results =
            new ResultsBuilder().rules(new Rules("old", 0.03, 0.05, false)).ok("old", "sync", 1, around(100));

    @Test
    void failsWhenTheWholeIntervalIsPastTheThreshold() {
        results.ok("new", "sync", 1, around(120));

        assertThat(check().passed()).isFalse();
        assertThat(GateText.lines(results.build()))
                .containsExactly(
                        "Gate failed against old: 1 failing.",
                        "  failing: new sync: 1.20× (1.17–1.23) steady",
                        "The smallest slowdown that it could have proved is 7.7%.");
    }

    @Test
    void aRatioAboveTheThresholdGetsMoreRoundsAndFailsUntilThen() {
        results.ok("new", "sync", 1, around(107.6));
        assertThat(List.of(check().passed(), check().needs().isEmpty())).containsOnly(false);
        assertThat(GateText.lines(results.build()))
                .anyMatch(line -> line.startsWith("  undecided above the threshold: new sync"));

        results.ok("newer", "sync", 1, around(107.8));
        assertThat(GateText.lines(results.build())).anyMatch(line -> line.startsWith("  failing: newer sync"));
    }

    @Test
    void anIntervalAcrossTheThresholdFailsOnlyTheStrict() {
        results.ok("new", "sync", 1, around(104));

        assertThat(check().passed()).isTrue();
        assertThat(Gate.check(results.rules(STRICT).build()).orElseThrow().passed())
                .isFalse();
    }

    @Test
    void anEqualOrFasterCandidatePassesTheStrict() {
        results.rules(STRICT).ok("new", "sync", 1, around(100)).ok("newer", "sync", 1, around(50));

        assertThat(check().passed()).isTrue();
    }

    @Test
    void theTestIsCorrectedForTheFamily() {
        results.ok("new", "sync", 1, 115, 150, 130);
        results.rules(new Rules("old", 0.03, 0.0, false)).ok("old", "await", 1, around(100));
        results.ok("new", "await", 1, 112, 150, 130, 125);
        assertThat(GateText.lines(results.build()))
                .anyMatch(line -> line.startsWith("  undecided above the threshold: new await: 1.28× (1.0"));
    }

    @Test
    void aCandidateThatFailsWhereTheBaselinePassedFails() {
        results.ok("new", "sync", 1, around(100))
                .failed("old", "await", "all", "EMFILE")
                .failed("new", "await", "all", "EMFILE");
        assertThat(check().passed()).isTrue();

        results.ok("old", "await", 16, around(100)).failed("new", "await", 16, "out of memory");
        assertThat(check().passed()).isFalse();
        assertThat(GateText.lines(results.build()))
                .contains("  failing: new await (16 at once): failed: out of memory");
    }

    @Test
    void aCandidateWhoseBaselineFailedIsNotJudged() {
        results.ok("new", "sync", 1, around(100))
                .failed("old", "await", 16, "killed")
                .ok("new", "await", 16, around(9000));

        assertThat(check().passed()).isFalse();
        assertThat(GateText.lines(results.build()))
                .contains("  not judged: new await (16 at once): no figure to compare it with (steady)");
    }

    @Test
    void aGateWithNoCandidateFails() {
        assertThat(check().passed()).isFalse();
        assertThat(GateText.lines(results.build())).singleElement().asString().contains("no workload has both");
    }

    @ParameterizedTest
    @CsvSource({"90, true", "200, false"})
    void aRuntimeWithNoMatchingCaseIsJudgedByItsBest(double ms, boolean passed) {
        results.ok("new", "await", 16, around(ms)).ok("new", "await", 1, around(900));

        assertThat(check().passed()).isEqualTo(passed);
    }

    @Test
    void aRuntimeThatLacksTheBaselinesBestStyleFails() {
        results.ok("old", "native", 16, around(20)).ok("new", "sync", 1, around(100));

        assertThat(GateText.lines(results.build()))
                .contains("  failing: new sync: 5.00× (4.88–5.13) steady against old native (16 at once)");
    }

    @Test
    void aTunedCaseIsNotTheBaselinesBest() {
        results.ok("old", "tuned", "auto", around(20)).ok("new", "sync", 1, around(100));

        assertThat(check().passed()).isTrue();
    }

    @Test
    void aReaderThatLostItsConcurrencyFails() {
        ResultsBuilder readers = new ResultsBuilder()
                .rules(new Rules("before", 0.03, 0.05, false))
                .own("before", "after")
                .ok("node", "before", 1, around(120))
                .ok("node", "before", 16, around(10))
                .ok("node", "after", 1, around(60));

        assertThat(GateText.lines(readers.build()))
                .startsWith(
                        "Gate failed against before: 1 failing, 1 within 5%.",
                        "  failing: node after: 6.00× (5.85–6.15) steady against node before (16 at once)");
    }

    @Test
    void anIntervalThatExcludesNoLargeSlowdownIsNotJudgedAndGetsMoreRounds() {
        results.ok("new", "sync", 1, 70, 140);

        assertThat(check().passed()).isFalse();
        assertThat(check().needs()).singleElement().matches(Gate.Need::failing);
        assertThat(GateText.lines(results.build()).get(1))
                .startsWith("  not judged: new sync: 0.985× (")
                .endsWith("steady, which does not exclude a 10% slowdown");
    }

    @ParameterizedTest
    @CsvSource({"0.01, 0.06", "0.05, 0.10", "0.2, 0.4"})
    void theEvidenceBoundAddsTheThresholdOrFivePoints(double threshold, double expectedBound) {
        assertThat(new Threshold(threshold, STRICT).getEvidenceBound()).isCloseTo(expectedBound, within(1e-12));
    }

    @ParameterizedTest
    @CsvSource({"100, any slowdown above 2.6%", "50, any slowdown"})
    void aPassSaysWhatSlowdownWasExcluded(double ms, String excluded) {
        results.ok("new", "sync", 1, around(ms));

        assertThat(GateText.lines(results.build()).getLast())
                .isEqualTo("The 95% intervals exclude " + excluded + " in steady time.");
    }

    @Test
    void aFailedCaseCountsOnceForAllMetrics() {
        ResultsBuilder defaults = new ResultsBuilder()
                .setNamedMetrics()
                .rules(STRICT)
                .ok("old", "sync", 1, around(100))
                .failed("new", "sync", 1, "EMFILE");

        assertThat(GateText.lines(defaults.build()).getFirst()).isEqualTo("Gate failed against old: 1 failing.");
    }

    @ParameterizedTest
    @CsvSource({"10,true", "90,false", "100,false", "120,false", "1000,true"})
    void aWideIntervalEndsTheRoundsOnlyFarFromTheThreshold(double ms, boolean decided) {
        results.ok("new", "sync", 1, 0.9 * ms, ms, 1.1 * ms, 0.95 * ms, 1.05 * ms);

        assertThat(check().needs().isEmpty()).isEqualTo(decided);
    }

    @ParameterizedTest
    @ValueSource(doubles = {100, 1900})
    void oneRunCannotPass(double ms) {
        results.ok("new", "sync", 1, ms);

        assertThat(List.of(check().passed(), check().needs().isEmpty())).containsOnly(false);
        assertThat(GateText.lines(results.build()).getLast())
                .startsWith("  not judged: new sync")
                .endsWith("one run");
    }

    @Test
    void anUnsettledCandidatePassesOnlyWhenItIsAlreadyFastEnough() {
        results.unsettled("fast", "sync", 1, around(50));
        assertThat(check().passed()).isTrue();

        results.unsettled("new", "sync", 1, around(10_300));
        assertThat(check().passed()).isFalse();
        assertThat(check().needs().isEmpty()).isTrue();
        assertThat(GateText.lines(results.build()))
                .anyMatch(line -> line.startsWith("  not judged") && line.endsWith("unsettled"));
    }

    @Test
    void aCaseThatTimeDidNotReachFailsAndIsNotBlamedOnTheOptions() {
        results.ok("new", "sync", 1).ok("old", "await", 1).ok("new", "await", 1, around(100));

        assertThat(check().passed()).isFalse();
        assertThat(GateText.lines(results.build()).getFirst())
                .isEqualTo("Gate failed against old: 2 not judged, 1 within 5%.");
    }

    private Gate.Decision check() {
        return Gate.check(results.build()).orElseThrow();
    }
}
