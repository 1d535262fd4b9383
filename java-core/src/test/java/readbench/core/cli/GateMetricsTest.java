package readbench.core.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import readbench.report.analysis.Analysis;
import readbench.report.model.Case;
import readbench.report.model.Metric;
import readbench.report.model.Results;

/** Which metrics the gate judges, in whole commands on a fake machine. */
class GateMetricsTest {
    private static final String GATE = "--runtime old=node,new=node --style sync --baseline old --fail-if-slower ";

    private FakeEnvironment machine;

    @BeforeEach
    void createMachine(@TempDir Path directory) {
        machine = new FakeEnvironment(directory);
        machine.noise = 0.001;
    }

    /** One-shot time is 40 ms plus three passes, so passes of 10 ms give 70 ms. */
    private void setCandidateOneShotRatio(double ratio) {
        machine.passMs = name -> name.startsWith("new") && machine.live.isEmpty() ? (70 * ratio - 40) / 3 : 10;
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1.50 | 5%                          | 1 | failing: new sync: 1.50×
            1.03 | 1%                          | 0 | 1 within 1%, 1 within 5%
            1.08 | 10%                         | 0 | 2 within 10%
            1.50 | 5% --metric steady          | 0 | old: 1 within 5%.
            1.03 | 1% --metric steady,one-shot | 1 | failing: new sync: 1.03×
            1.03 | 1% --quick                  | 1 | failing: new sync: 1.03×
            """)
    void oneShotTimeIsGatedUnlessTheMetricListOmitsIt(
            double ratio, String options, int expectedStatus, String expectedText) {
        setCandidateOneShotRatio(ratio);

        FakeEnvironment.Output output = machine.compare(GATE + options);

        assertThat(output.text()).contains(expectedText);
        assertThat(output.status()).isEqualTo(expectedStatus);
    }

    @Test
    void theFirstListedMetricRanksAndEachIsReported() {
        FakeEnvironment.Output output = machine.compare(GATE + "5% --metric cpu --metric memory");

        assertThat(machine.results().workloads().getFirst().metric()).isEqualTo(Metric.CPU);
        assertThat(output.text()).contains("Gate passed", "in CPU time", "any increase in peak memory");
    }

    @Test
    void everyListedMetricMustBeMeasurable() {
        FakeEnvironment.Output output = machine.compare(GATE + "5% --quick --metric first,steady");

        assertThat(output.status()).isEqualTo(2);
        assertThat(output.text()).contains("steady is not measured in quick");
    }

    @Test
    void aGateThatHasFailedAddsNoRoundsForTheDefaultOneShotTime() {
        machine.passMs = name ->
                machine.live.isEmpty() ? 10 + 3 * machine.random.nextGaussian() : name.startsWith("new") ? 20 : 10;

        FakeEnvironment.Output output = machine.compare(GATE + "5%");

        assertThat(output.status()).isOne();
        assertThat(output.text()).doesNotContain("Time ended");
        assertThat(machine.results().cases())
                .hasSize(2)
                .allMatch(row -> row.runs().size() == 5);
    }

    @Test
    void roundsAddedForOneShotTimeTakeNoTurnsAndLeaveTheOtherMetricsAlone() {
        machine.passMs = _ -> machine.live.isEmpty() ? 10 + 3 * machine.random.nextGaussian() : 10;

        Results results = machine.measure(GATE + "5%");

        assertThat(results.cases()).allSatisfy(row -> {
            assertThat(row.getFullRuns()).hasSize(5);
            assertThat(row.runs()).hasSizeGreaterThan(10);
        });
        assertThat(Analysis.of(results)
                        .workloads()
                        .getFirst()
                        .ranking(Metric.CPU)
                        .orElseThrow()
                        .entries())
                .hasSize(2)
                .allSatisfy(entry -> assertThat(entry.value()).isCloseTo(1e7, withinPercentage(1)));
    }

    @Test
    void retainedMemoryLaterInTheListGetsUnsharedProcesses() {
        Results results = machine.measure("--runtime java --concurrency 1 --runs 1 --metric steady,retained");

        assertThat(results.cases()).flatMap(Case::runs).hasSize(2).allMatch(run -> run.retainedRssBytes() != null);
    }
}
