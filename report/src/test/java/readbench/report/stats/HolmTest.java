package readbench.report.stats;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

class HolmTest {

    @Test
    void stepsDownWhereBonferroniWouldStop() {
        assertThat(rejected(false, 0.04, 0.012, 0.016, 0.024)).containsExactly(0, 1, 2, 3);
    }

    @Test
    void stopsAtTheFirstTestThatStands() {
        assertThat(rejected(false, 0.03, 0.001, 0.04)).containsExactly(1);
    }

    @Test
    void countsEveryPairWhenTheReferenceWasPicked() {
        double[] p = {0.004, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5};
        assertThat(rejected(false, p)).containsExactly(0);
        assertThat(rejected(true, p)).isEmpty();
        p[0] = 0.003;
        assertThat(rejected(true, p)).containsExactly(0);
    }

    @Test
    void aGuestCouldHaveMetAnyRival() {
        Holm.Test rival = new Holm.Test(0.9, true);
        assertThat(Holm.rejected(List.of(rival, new Holm.Test(0.49 * Holm.ALPHA, false)))
                        .get(1))
                .isTrue();
        assertThat(Holm.rejected(List.of(rival, new Holm.Test(0.51 * Holm.ALPHA, false)))
                        .get(1))
                .isFalse();
    }

    @Test
    void rivalsThatAreFarOffCostTheOthersNothing() {
        assertThat(rejected(true, 0.005, 0.005, 0.005, 0.005, 0.005, 0.005, 0.005, 0.005, 0.5))
                .hasSize(8);
    }

    /** The p-values are as if the level were 5%. */
    private static int[] rejected(boolean rivals, double... p) {
        return Holm.rejected(Arrays.stream(p)
                        .mapToObj(one -> new Holm.Test(one / 0.05 * Holm.ALPHA, rivals))
                        .toList())
                .stream()
                .toArray();
    }
}
