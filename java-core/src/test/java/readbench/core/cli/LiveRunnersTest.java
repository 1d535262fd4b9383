package readbench.core.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import readbench.core.protocol.Failure;
import readbench.core.protocol.RunnerException;
import readbench.report.model.Case;
import readbench.report.model.Metric;
import readbench.report.model.Results;

/** Many runners alive at once, on a fake machine: one that fails costs its own row, and all fit in memory. */
class LiveRunnersTest {
    private static final long MIB = 1 << 20;

    @TempDir
    Path folder;

    private FakeEnvironment machine;
    private int turns;

    @BeforeEach
    void makeAMachine() {
        machine = new FakeEnvironment(folder);
    }

    static Stream<Arguments> failures() {
        return Stream.of("node await 16", "java await 16")
                .flatMap(name -> Stream.of(
                                Failure.exited(137, ""),
                                Failure.timedOut(Duration.ofMinutes(5)),
                                Failure.overMemory(MIB),
                                Failure.containerKilled())
                        .flatMap(
                                failure -> Stream.of(Arguments.of(name, failure, 2), Arguments.of(name, failure, 12))));
    }

    /** The second turn is in warm-up, and the twelfth is timed. */
    @ParameterizedTest
    @MethodSource("failures")
    void aCaseThatFailsInATurnCostsOnlyItsOwnRow(String doomed, Failure failure, int fromTurn) {
        machine.hook = (name, _) -> {
            if (name.equals(doomed) && ++turns >= fromTurn) {
                throw new RunnerException(failure);
            }
        };
        List<Case> cases = machine.measure("--runs 2 --runtime java,node --concurrency 1,16")
                .cases();

        assertThat(cases)
                .filteredOn(row -> !row.ranked())
                .map(row -> row.runtime() + " " + row.style() + " " + row.concurrency(), Case::reason)
                .containsExactly(tuple(doomed, failure.summary()));
        assertThat(cases)
                .filteredOn(Case::ranked)
                .hasSize(5)
                .allMatch(row -> row.runs().size() == 2);
    }

    @Test
    void aSharedProcessThatDiesOnceFailsNoCase() {
        machine.hook = (_, _) -> {
            if (++turns == 30) {
                throw new RunnerException(Failure.exited(137, ""));
            }
        };
        assertThat(machine.measure("--runs 1 --runtime java").cases())
                .hasSize(4)
                .allMatch(Case::ranked);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            tally      | 19,0,1,1   | wrong answer: a steady pass finished 19 files instead of 20
            odd_passes | 2          | wrong answer: 2 of the later passes gave another answer
            turn_ns    | soon       | broke the protocol
            """)
    void aWrongTurnIsNeverRanked(String key, String value, String reason) {
        machine.hook = (name, reply) -> {
            if (name.equals("java sync 1") && ++turns == 12) {
                reply.put(key, value);
            }
        };
        assertThat(machine.compare("--runs 2 --runtime java --concurrency 16").status())
                .isOne();
        assertThat(machine.results().cases()).map(Case::reason).containsExactly(reason, null);
    }

    @Test
    void waitingForOthersIsNotCountedTowardsTheTimeout() {
        assertThat(machine.measure("--runs 1 --runtime node --concurrency 1..19 --timeout 2s")
                        .cases())
                .hasSize(20)
                .allMatch(Case::ranked);
    }

    @Test
    void casesThatDoNotFitTogetherGoInGroupsAndKeepTheirRatiosOnADriftingMachine() {
        machine.residentBytes = _ -> 200 * MIB;
        machine.slowness = seconds -> 1 + seconds / 30;
        machine.noise = 0;
        machine.passMs = name -> name.contains("sync") ? 10 : 20;

        Results results = machine.measure("--runs 2 --runtime node --concurrency 1..19 --memory 2GiB");

        assertThat(machine.mostResidentBytes).isBetween(1024 * MIB, 2048 * MIB);
        assertThat(results.cases().getFirst().runs())
                .hasSize(2)
                .allMatch(run -> run.groups().size() > 2);
        assertThat(results.comparisons())
                .filteredOn(each -> each.metric() == Metric.STEADY)
                .hasSize(19)
                .allMatch(each -> Math.abs(each.ratio() - 2) < 0.02);
    }

    @Test
    void runnersThatOutgrowTheCeilingTogetherAreMeasuredAlone() {
        machine.residentBytes = taken -> taken < 13 ? 50 * MIB : 400 * MIB;

        assertThat(machine.measure("--runs 1 --runtime node --concurrency 1..5 --memory 1GiB")
                        .cases())
                .hasSize(6)
                .allMatch(Case::ranked);
    }
}
