package readbench.core.measure;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.function.IntToDoubleFunction;
import java.util.function.IntToLongFunction;
import org.junit.jupiter.api.Test;
import readbench.core.protocol.CpuUse;
import readbench.core.protocol.Tally;
import readbench.core.protocol.TurnReply;

class WarmUpTest {
    private static final long MIB = 1 << 20;

    private static int turnsUntilWarm(
            long leastMs,
            IntToDoubleFunction passMs,
            IntToLongFunction compilingMs,
            IntToLongFunction residentMib,
            boolean settles) {
        WarmUp warmUp = new WarmUp(1, leastMs * 1_000_000);
        for (int turn = 0; !warmUp.due().isEmpty(); turn++) {
            double passNs = passMs.applyAsDouble(turn) * 1e6;
            long passes = (long) Math.ceil(WarmUp.TURN_NS / passNs);
            warmUp.add(
                    0,
                    new TurnReply(
                            passes,
                            (long) (passes * passNs),
                            new CpuUse(1, 1, null),
                            compilingMs.applyAsLong(turn) * 1_000_000,
                            Tally.NOTHING,
                            0,
                            null,
                            0,
                            null),
                    residentMib.applyAsLong(turn) * MIB);
        }
        assertThat(warmUp.settled(0)).isEqualTo(settles);
        return warmUp.turns(0).size();
    }

    @Test
    void twoLevelWindowsAfterTheFirstTurnSettleIt() {
        assertThat(turnsUntilWarm(0, _ -> 10, _ -> 0, _ -> 50, true)).isEqualTo(5);
        assertThat(turnsUntilWarm(0, _ -> 2000, _ -> 0, _ -> 50, true)).isEqualTo(3);
    }

    @Test
    void theRunnersLeastTimeIsKept() {
        assertThat(turnsUntilWarm(1000, _ -> 10, _ -> 0, _ -> 50, true)).isEqualTo(20);
    }

    @Test
    void oneSlowTurnOnTheWayDownIsNotTheEnd() {
        double[] passMs = {50, 25, 12.5, 10, 12.5, 5, 5, 5, 5};
        assertThat(turnsUntilWarm(0, turn -> passMs[turn], _ -> 0, _ -> 50, true))
                .isEqualTo(9);
    }

    @Test
    void aPlateauIsNotTheEndWhileTheCompilerWorksOrTheHeapGrows() {
        assertThat(turnsUntilWarm(0, _ -> 10, turn -> turn < 20 ? 30 : 0, _ -> 50, true))
                .isEqualTo(25);
        assertThat(turnsUntilWarm(0, _ -> 10, _ -> 0, turn -> 50 + 30L * Math.min(turn, 19), true))
                .isEqualTo(25);
    }

    @Test
    void aCaseThatKeepsGettingFasterIsGivenUpOn() {
        assertThat(turnsUntilWarm(0, turn -> 10 * Math.pow(0.95, turn), _ -> 0, _ -> 50, false))
                .isBetween(100, 120);
    }
}
