package readbench.core.measure;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import readbench.core.protocol.CpuUse;
import readbench.core.protocol.Tally;
import readbench.core.protocol.TurnReply;

class TurnPlanTest {
    private static TurnReply turn(double cores, long switches) {
        return new TurnReply(
                1, 50_000_000, new CpuUse((long) (cores * 50e6), 0, switches), 0, Tally.NOTHING, 0, null, 0, null);
    }

    @Test
    void onlyACaseThatHandsOverWaitsAfterABusyTurn() {
        assertThat(TurnPlan.pause(turn(2, 0), turn(1, 2000))).isPositive();
        assertThat(TurnPlan.pause(turn(1, 0), turn(1, 2000))).isZero();
        assertThat(TurnPlan.pause(turn(2, 0), turn(2, 50))).isZero();
        assertThat(TurnPlan.pause(turn(2, 0), turn(2, 2000))).isZero();
    }

    @Test
    void aBusyCaseGetsALeadAndALongerOneToHandOverAfterAQuietTurn() {
        TurnPlan few = TurnPlan.of(2, false);
        long waking = few.lead(turn(1, 0), turn(2, 50));

        assertThat(waking).isPositive().isEqualTo(few.lead(turn(2, 0), turn(2, 2000)));
        assertThat(few.lead(turn(1, 0), turn(2, 2000))).isGreaterThan(waking);
        assertThat(few.lead(turn(2, 0), turn(1, 2000))).isZero();
    }

    @Test
    void amongManyCasesOneOnASingleCoreGetsALeadToo() {
        assertThat(TurnPlan.of(40, false).lead(turn(1, 0), turn(1, 0))).isPositive();
    }

    @Test
    void casesThatAreAlikeArePlannedAlike() {
        List<Double> group = List.of(9.0, 11.0, 40.0);

        assertThat(group.stream().map(ns -> TurnPlan.plannedPassNs(ns, group))).containsExactly(10.0, 10.0, 40.0);
    }

    @Test
    void longPassesGetFewerTurnsAndACaseFarBehindGetsOne() {
        TurnPlan plan = new TurnPlan(6, 50, 0, false);

        assertThat(plan.due(10, 1, 0.9).cardinality()).isEqualTo(6);
        assertThat(plan.due(100, 1, 0.9).stream()).containsExactly(1, 3, 5);
        assertThat(plan.due(10, 30, 0).cardinality()).isOne();
    }
}
