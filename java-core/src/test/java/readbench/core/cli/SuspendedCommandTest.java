package readbench.core.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import readbench.report.model.Run;

class SuspendedCommandTest {
    private static final String ONE_CASE = "--runs 1 --runtime node --style sync";

    @TempDir
    Path directory;

    private int launchOrTurnCount;

    /** The first is the first pass, the third is a warm-up turn and the 30th a timed turn. */
    @ParameterizedTest
    @ValueSource(ints = {1, 3, 30})
    void discardsAndRepeatsWhatASuspensionHit(int suspendedCount) {
        FakeEnvironment machine = new FakeEnvironment(directory);
        machine.passMs = _ -> {
            if (++launchOrTurnCount != suspendedCount) {
                return 10;
            }
            machine.suspensionCount++;
            return 7000;
        };

        Run run = machine.measure(ONE_CASE + " --timeout 5s")
                .cases()
                .getFirst()
                .runs()
                .getFirst();

        assertThat(machine.suspensionCount).isOne();
        assertThat(run.firstNs()).isLessThan(40_000_000);
        assertThat(run.warmupNs()).allMatch(ns -> ns < 50_000_000);
        assertThat(run.steadyNs()).isLessThan(11_000_000);
        assertThat(run.steadyPasses()).isEqualTo(80);
    }

    @Test
    void failsACaseThatIsSuspendedInEveryAttempt() {
        FakeEnvironment machine = new FakeEnvironment(directory);
        machine.hook = (_, _) -> machine.suspensionCount++;

        assertThat(machine.compare(ONE_CASE).text()).contains("in each of 10 attempts");
        assertThat(machine.results().cases().getFirst().ranked()).isFalse();
    }
}
