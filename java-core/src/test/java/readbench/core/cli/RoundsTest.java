package readbench.core.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import readbench.core.store.Journal;
import readbench.report.analysis.Precision;
import readbench.report.model.Case;
import readbench.report.model.Comparison;
import readbench.report.model.Metric;
import readbench.report.model.Results;
import readbench.report.model.Run;
import readbench.report.model.Verdict;

/** Which rounds whole commands play, and what they keep, on a fake machine. */
class RoundsTest {
    @TempDir
    Path folder;

    private FakeEnvironment machine;

    @BeforeEach
    void makeAMachine() {
        machine = new FakeEnvironment(folder);
    }

    @Test
    void driftMakesNoWinnerAndHidesNoDifference() {
        machine.slowness = seconds -> 1 + seconds / 10;
        machine.passMs = name -> name.startsWith("c") ? 11 : 10;

        List<Comparison> all = machine.measure("--runs 5 --runtime a=node,b=node,c=node --style sync --baseline a")
                .comparisons();

        assertThat(all)
                .filteredOn(each -> each.subject() == 1)
                .map(Comparison::verdict)
                .doesNotContain(Verdict.FASTER, Verdict.SLOWER);
        assertThat(all)
                .filteredOn(each -> each.subject() == 2 && each.metric() == Metric.STEADY)
                .singleElement()
                .satisfies(ratio -> {
                    assertThat(ratio.verdict()).isEqualTo(Verdict.SLOWER);
                    assertThat(ratio.ratio()).isCloseTo(1.1, within(0.02));
                });
    }

    @Test
    void eachRoundHasEveryCaseOnceInAnOrderThatTheSeedRepeats(@TempDir Path other) {
        FakeEnvironment again = new FakeEnvironment(other);
        machine.measure("--runs 2 --runtime java,node");
        again.measure("--runs 2 --runtime java,node");

        List<String> second = machine.firstPasses.subList(8, 16);
        assertThat(machine.firstPasses.subList(0, 8))
                .doesNotHaveDuplicates()
                .containsExactlyInAnyOrderElementsOf(second)
                .isNotEqualTo(second);
        assertThat(again.firstPasses).isEqualTo(machine.firstPasses);
        assertThat(again.turns).isEqualTo(machine.turns);
    }

    @Test
    void warmUpIsNotInTheFigure() {
        machine.noise = 0;
        Run run = machine.measure("--runs 1 --runtime node --style sync")
                .cases()
                .getFirst()
                .runs()
                .getFirst();

        assertThat(run.steadyNs()).isEqualTo(10_000_000);
        assertThat(run.warmupNs()).startsWith(40_000_000L);
        assertThat(run.settled()).isTrue();
    }

    @ParameterizedTest
    @CsvSource({"--runs 5, false", "--margin 3%, true"})
    void onlyWithNoRunsOptionDoUndecidedCasesGetMoreRounds(String option, boolean added) {
        machine.noise = 0.03;
        machine.passMs = name -> name.endsWith("await 16") ? 30 : 10;

        List<Case> cases =
                machine.measure("--runtime node --concurrency 1,16 " + option).cases();

        assertThat(cases).map(row -> row.runs().size() > 5).containsExactly(added, added, false);
    }

    @Test
    void precisionAddsRoundsUntilTheIntervalsAreNarrow() {
        machine.noise = 0.05;
        Results results = machine.measure("--runs 3 --precision 4% --runtime node --concurrency 1");

        assertThat(results.cases().getFirst().runs().size()).isBetween(4, 60);
        assertThat(Precision.widest(results)).isLessThanOrEqualTo(0.04);
    }

    @Test
    void rivalsOnEitherSideOfATurnsLengthGetTheSamePasses() {
        machine.passMs = name -> name.startsWith("old") ? 9 : 11;
        machine.measure("--runs 1 --runtime old=node,new=node --baseline old --style sync");

        assertThat(machine.turns)
                .filteredOn(turn -> turn.leastNs() == 0)
                .hasSizeGreaterThan(100)
                .allMatch(turn -> turn.leastPasses() == 1);
    }

    @Test
    void aQuotaGetsLongBlocksAfterALead() {
        machine.quota = true;
        machine.measure("--runs 1 --runtime node --style sync");

        assertThat(machine.turns.getLast().leadNs()).isGreaterThan(100_000_000);
        assertThat(machine.turns.getLast().leastNs()).isGreaterThan(300_000_000);
    }

    @Test
    void resumingKeepsEveryFinishedRunAndPairsOnlyRunsThatTookTurns() {
        Results before = machine.measure("--runs 5 --runtime node --concurrency 16 --max-time 6s");
        assertThat(before.complete()).isFalse();
        assertThat(before.cases()).allMatch(Case::ranked);

        Results after = machine.measure("--resume --max-time 1h");

        assertThat(after.complete()).isTrue();
        assertThat(after.cases().getFirst().runs())
                .hasSize(5)
                .startsWith(before.cases().getFirst().runs().toArray(Run[]::new))
                .map(run -> run.groups().getFirst().group())
                .doesNotHaveDuplicates();
    }

    @ParameterizedTest
    @CsvSource({"interrupted, 1, 5", "method-2/interrupted, 2, 4"})
    void aJournalOfAnEarlierMethodKeepsItsRunsAndGetsNoNewOnes(String fixture, int method, int runCount)
            throws IOException {
        PathUtils.copyDirectory(
                Path.of("../report/src/test/resources/readbench/report/store/format-1", fixture), machine.out());
        List<Run> journalled = Journal.read(machine.out()).lines().stream()
                .map(line -> line.outcome().run())
                .toList();

        FakeEnvironment.Output output = machine.compare("--resume");

        assertThat(output.status()).isEqualTo(2);
        assertThat(output.text()).contains("earlier method", "start again");
        assertThat(machine.results().cases())
                .flatMap(Case::runs)
                .hasSize(runCount)
                .containsExactlyInAnyOrderElementsOf(journalled);
        assertThat(machine.results().methodVersion()).isEqualTo(method);
        assertThat(machine.firstPasses).isEmpty();
    }

    @Test
    void aProtocolOneRunnerIsPointedToTheUpgradeSteps() {
        machine.protocol = "1";
        FakeEnvironment.Output output = machine.compare("--runtime node");

        assertThat(output.status()).isEqualTo(2);
        assertThat(output.text()).contains("protocol 1, not 2", "CHANGELOG.md");
    }
}
