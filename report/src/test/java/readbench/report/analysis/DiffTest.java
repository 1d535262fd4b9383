package readbench.report.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static readbench.report.ResultsBuilder.around;

import java.util.List;
import org.junit.jupiter.api.Test;
import readbench.report.ResultsBuilder;
import readbench.report.model.Metric;
import readbench.report.model.Rules;
import readbench.report.store.BadResultsException;
import readbench.report.words.Diff;

class DiffTest {
    private static final Rules GATE = new Rules(null, 0.03, 0.05, false);

    private final ResultsBuilder old =
            new ResultsBuilder().ok("go", "sync", 1, around(4)).ok("node", "await", 16, around(10));
    private final ResultsBuilder now = new ResultsBuilder();

    @Test
    void withoutAControlShowsChangesAndNoVerdicts() {
        now.ok("node", "await", 16, around(20)).env("node", "UV_THREADPOOL_SIZE", "1");

        Diff.Printed diff = diff(null, ResultsBuilder.NO_GATE);

        assertThat(diff.passed()).isTrue();
        assertThat(diff.text())
                .contains(
                        "UV_THREADPOOL_SIZE=1",
                        "node await (16 at once)  10.0 ms  20.0 ms   2.00×",
                        "go sync: was measured, now absent",
                        "No verdicts")
                .doesNotContain("slower");
    }

    @Test
    void aSlowerDayIsDividedOut() {
        now.ok("go", "sync", 1, around(6)).ok("node", "await", 16, around(15));

        assertThat(diff("go", GATE).passed()).isTrue();
        assertThat(diff("go", GATE).text()).contains("The two set-ups are the same.", "1.50×  1.00× (0.968–1.03)");
    }

    @Test
    void aFasterDayHidesNoRegression() {
        now.ok("go", "sync", 1, around(2)).ok("node", "await", 16, around(10));

        assertThat(diff("go", GATE).passed()).isFalse();
        assertThat(diff("go", GATE).text()).contains("2.00× (1.94–2.07)", "slower");
    }

    @Test
    void figuresOfAnotherMethodOrOtherCodeGetNoVerdict() {
        now.ok("go", "sync", 1, around(4)).ok("node", "await", 16, around(10));
        assertThat(diff("go", GATE).passed()).isTrue();

        now.source("readFaster(path);");
        assertThat(diff("go", GATE).passed()).isFalse();
        assertThat(diff("go", GATE).text()).contains("not judged");

        now.source("read(path);");
        old.method(null);
        assertThat(diff("go", GATE).passed()).isFalse();
        assertThat(diff("go", GATE).text()).contains("method: 1 → 3", "different methods");
    }

    @Test
    void theControlsOwnNoiseCounts() {
        now.ok("go", "sync", 1, 2.5, 4, 6.4).ok("node", "await", 16, around(13));

        assertThat(diff("go", GATE).text())
                .contains("1 undecided above the threshold")
                .doesNotContain("failing");
    }

    @Test
    void theNearestControlCaseIsUsed() {
        old.ok("go", "goroutines", 16, around(2));
        now.ok("go", "sync", 1, around(4)).ok("go", "goroutines", 16, around(4)).ok("node", "await", 16, around(20));

        assertThat(diff("go", GATE).passed()).isTrue();
    }

    @Test
    void aCaseThatNowFailsFailsTheGate() {
        now.ok("go", "sync", 1, around(4)).failed("node", "await", 16, "EMFILE");

        assertThat(diff("go", GATE).passed()).isFalse();
        assertThat(diff("go", GATE).text()).contains("was measured, now failed (EMFILE)");
    }

    @Test
    void otherFilesUnderTheSameNameAreNotCompared() {
        now.workload("read-1000x2732", 1000, 9999).ok("node", "await", 16, around(10));

        assertThat(diff(null, ResultsBuilder.NO_GATE).text()).contains("9,999 bytes", "no workload in common");
    }

    @Test
    void usesTheMetricAskedFor() {
        now.ok("node", "await", 16, around(10));

        assertThat(Diff.of(old.build(), now.build(), null, ResultsBuilder.NO_GATE, List.of(Metric.MEMORY))
                        .text())
                .contains("Peak memory", "49.5 MiB");
    }

    @Test
    void refusesAnUnusableControl() {
        now.ok("go", "sync", 1, 4).ok("node", "await", 16, around(10)).env("node", "A", "b");

        assertRefused(null, "needs --control");
        assertRefused("bun", "not in the old result: name one of go, node");
        assertRefused("node", "changed");
        assertRefused("go", "two or more settled runs");
    }

    private void assertRefused(String control, String message) {
        assertThatThrownBy(() -> diff(control, GATE))
                .isInstanceOf(BadResultsException.class)
                .hasMessageContaining(message);
    }

    private Diff.Printed diff(String control, Rules rules) {
        return Diff.of(old.build(), now.build(), control, rules, List.of());
    }

    @Test
    void changedCodeIsAChangeOfSetUp() {
        now.source("readFaster(path);").ok("go", "sync", 1, around(4)).ok("node", "await", 16, around(10));

        assertThat(diff("go", GATE).text())
                .contains(
                        "The set-ups differ:\n  node await: its code changed",
                        "not judged: node await (16 at once): its code changed")
                .doesNotContain("are the same", "no figure");
    }

    @Test
    void anAbsentCaseIsAChangeOfSetUp() {
        old.ok("node", "await", 1, around(10));
        now.ok("go", "sync", 1, around(4)).ok("node", "await", 16, around(10));

        assertThat(diff("go", GATE).text())
                .contains("cases: 1 removed, 0 added", "now absent")
                .doesNotContain("are the same");
    }

    @Test
    void anotherMethodIsNotReportedAsChangedCodeOrMissingFigures() {
        old.method(2);
        now.ok("go", "sync", 1, around(4)).ok("node", "await", 16, around(10));

        assertThat(diff("go", GATE).text())
                .contains("the method changed")
                .doesNotContain("its code changed", "no figure");
    }

    @Test
    void aGateOnTheControlsCasesAloneNamesTheControl() {
        now.ok("go", "sync", 1, around(4));

        assertThat(diff("go", GATE).passed()).isFalse();
        assertThat(diff("go", GATE).text())
                .contains("apart from the control go")
                .doesNotContain("no measured case matches");
    }

    @Test
    void theDefaultGateJudgesOneShotTimeAndNeedsEvidence() {
        now.setNamedMetrics().ok("go", "sync", 1, around(4)).ok("node", "await", 16, 7, 10, 14);

        assertThat(diff("go", GATE).passed()).isFalse();
        assertThat(diff("go", GATE).text()).contains("One-shot time, new ÷ old", "2 not judged", "more --runs");
    }
}
