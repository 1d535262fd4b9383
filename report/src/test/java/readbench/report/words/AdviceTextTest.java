package readbench.report.words;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static readbench.report.ResultsBuilder.around;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import readbench.report.ResultsBuilder;
import readbench.report.analysis.Analysis;
import readbench.report.analysis.Findings;
import readbench.report.analysis.Sweep;
import readbench.report.model.Cache;
import readbench.report.model.Metric;
import readbench.report.model.Operation;
import readbench.report.model.Work;
import readbench.report.model.Workload;

class AdviceTextTest {
    private final ResultsBuilder results = new ResultsBuilder();

    @Test
    void aToolMayBlockAndAServerMayNot() {
        results.ok("node", "sync", 1, around(6))
                .stalling(6)
                .ok("node", "callback", 16, around(12))
                .stalling(0.3);
        results.ok("node", "await", 16, around(30))
                .ok("node", "await", "all", around(36))
                .ok("node", "tuned", "auto", around(2));

        assertThat(advice(0))
                .isEqualTo(
                        "sync: 48.0 ms, start-up included. It is 6.00× as fast as the usual await (all at once). Tuned code is 3.00× as fast. A clear lead: the next choice, callback (16 at once), takes 2.00× as long.");
        assertThat(advice(1))
                .isEqualTo(
                        "callback (16 at once): 12.0 ms a pass; its longest stall of the event loop is about 300 µs. It is 3.00× as fast as the usual await (all at once). Not sync: it is 2.00× as fast, but blocks the event loop for 6.00 ms, most of its pass. A clear lead: the next choice, await (16 at once), takes 2.50× as long.");
    }

    @Test
    void aLeadSaysWhenItLeavesOutARiskyCase() {
        results.ok("node", "callback", 16, around(12))
                .ok("node", "callback", "all", around(15))
                .ok("node", "await", 16, around(30));

        assertThat(advice(0)).contains("the next safe choice, await (16 at once)");
    }

    @Test
    void onlyAnIntervalWithinTheMarginIsAsGood() {
        results.ok("node", "sync", 1, around(100)).ok("node", "callback", 16, around(100.1));

        assertThat(advice(1)).endsWith("This is the usual way. As good, within 3%: callback (16 at once).");
    }

    @Test
    void undecidedComesWithItsCommandAndItsTime() {
        results.ok("node", "sync", 1, 2, 4, 8).ok("node", "await", 16, 4, 8, 16).ok("go", "sync", 1, around(1));

        assertThat(advice(1))
                .endsWith(
                        "Undecided against await (16 at once). About 3 min more should decide it: compare --runtime=node --style=sync,await --concurrency=16 --runs=45")
                .doesNotContainIgnoringCase("tie");
    }

    @Test
    void claimsNothingFromOneRun() {
        results.ok("node", "sync", 1, 4).ok("node", "await", 16, 40);

        assertThat(advice(1)).contains("Undecided", "--runs=5").doesNotContain("as fast");
    }

    @Test
    void prefersALimitToAllUnlessTheFilesAreFew() {
        results.ok("go", "goroutines", 4, around(4)).ok("go", "goroutines", "all", around(2));
        assertThat(advice(1))
                .startsWith("goroutines (4 at once)")
                .contains("Not goroutines (all at once): it is 2.00× as fast, but can run out of file descriptors.");

        results.workload("few", 12, 100).ok("go", "goroutines", 4, around(4)).ok("go", "goroutines", "all", around(2));
        assertThat(advice(1)).startsWith("goroutines (all at once)").doesNotContain("descriptors");
    }

    @Test
    void saysWhenTheUsualWayFails() {
        results.ok("node", "await", 1, around(9))
                .ok("node", "await", 16, around(4))
                .failed("node", "await", "all", "EMFILE");

        assertThat(advice(1)).contains("The usual await (all at once) failed here: EMFILE.");
    }

    @Test
    void warnsWhenOnlyAllWasMeasured() {
        results.ok("node", "await", "all", around(2)).ok("node", "callback", "all", around(4));

        assertThat(advice(1)).contains("It can run out of file descriptors");
    }

    @Test
    void leavesUnsettledCasesOutAndSaysSo() {
        results.unsettled("java", "sync", 1, around(3)).ok("java", "threads", 2, around(4));

        assertThat(advice(1)).startsWith("threads").endsWith("Not judged against sync, still warming up.");
    }

    @Test
    void theMetricThatWasAskedForComesFirstAndQuickSaysHowToGetMore() {
        results.command("--quick", "--metric=memory")
                .workload(new Workload(
                        "w",
                        null,
                        Work.plain(Operation.READ).withQuick(true),
                        Metric.MEMORY,
                        List.of(Metric.MEMORY),
                        false,
                        1,
                        1,
                        1L,
                        false,
                        "ascii",
                        1,
                        Map.of(),
                        List.of()));
        results.ok("node", "sync", 1, around(4)).ok("node", "await", 16, around(40));

        assertThat(texts())
                .extracting(AdviceText::title)
                .containsExactly("for the least peak memory", "in a command-line tool", "in a server");
        assertThat(advice(2)).endsWith(": compare --metric=memory");
    }

    @Test
    void ownCodeGetsOneSentence() {
        results.own("before", "after")
                .ok("node", "before", 1, around(8))
                .ok("node", "after", 4, around(5))
                .ok("node", "after", 16, around(4));
        Findings findings = Analysis.of(results.build()).workloads().getFirst();

        assertThat(findings.advice()).isEmpty();
        assertThat(LeadText.of(findings.lead(), results.build()).text())
                .isEqualTo(
                        "Once warm, “after” (16 at once) is 2.00× as fast as “before”, and the difference is real (95% interval 1.95–2.05).");
    }

    private List<AdviceText> texts() {
        Findings findings = Analysis.of(results.build()).workloads().getLast();
        return AdviceText.of(findings.advice().getFirst(), findings.workload(), results.build());
    }

    private String advice(int card) {
        AdviceText text = texts().get(card);
        return text.choice() + ": "
                + text.details().stream()
                        .map(sentence -> sentence.text() + (sentence.command() == null ? "" : " " + sentence.command()))
                        .collect(joining(" "));
    }

    @Test
    void latencyIsDescribedAsATimerInTheWorkloadAndInAllAdvice() {
        Work work = new Work(Operation.READ, Cache.WARM, false, false, 20, 0, 0, false, false, false, null);
        Workload workload = new Workload(
                "w",
                null,
                work,
                Metric.STEADY,
                List.of(),
                false,
                1000,
                1000,
                1L,
                false,
                "ascii",
                1,
                Map.of(),
                List.of());
        results.workload(workload)
                .ok("node", "await", 1, around(160))
                .ok("node", "await", 4, around(40))
                .ok("node", "await", 16, around(10));
        Sweep sweep =
                Analysis.of(results.build()).workloads().getFirst().sweeps().getFirst();

        assertThat(List.of(
                        WorkloadSentence.of(workload),
                        advice(0),
                        advice(1),
                        SweepText.of(sweep, results.build()).text()))
                .allSatisfy(
                        text -> assertThat(text).contains("timer models a remote service", "--dir on that storage"));
    }
}
