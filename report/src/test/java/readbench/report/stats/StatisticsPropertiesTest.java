package readbench.report.stats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.BitSet;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class StatisticsPropertiesTest {

    @Provide
    Arbitrary<List<Long>> runs() {
        return Arbitraries.longs().between(1, 1_000_000).list().ofMinSize(2).ofMaxSize(12);
    }

    @Provide
    Arbitrary<List<Double>> pValues() {
        return Arbitraries.doubles().between(0, 0.1).ofScale(4).list().ofMaxSize(12);
    }

    @Property(seed = "1", tries = 300)
    void swappingSidesInvertsTheInterval(@ForAll("runs") List<Long> a, @ForAll("runs") List<Long> b) {
        Estimate there = LogMean.of(a).over(LogMean.of(b)).estimate();
        Estimate back = LogMean.of(b).over(LogMean.of(a)).estimate();
        assertThat(there.low() * back.high()).isCloseTo(1, within(1e-6));
    }

    @Property(seed = "2", tries = 300)
    void theUnitChangesNothing(@ForAll("runs") List<Long> a, @ForAll("runs") List<Long> b) {
        LogMean scaled = LogMean.of(a.stream().map(ns -> ns * 1000).toList())
                .over(LogMean.of(b.stream().map(ns -> ns * 1000).toList()));
        assertThat(scaled.p()).isCloseTo(LogMean.of(a).over(LogMean.of(b)).p(), within(1e-6));
    }

    @Property(seed = "3", tries = 300)
    void theIntervalExcludesOneExactlyWhenTheTestRejects(@ForAll("runs") List<Long> a, @ForAll("runs") List<Long> b) {
        LogMean ratio = LogMean.of(a).over(LogMean.of(b));
        assertThat(ratio.estimate().above(1) || ratio.estimate().below(1)).isEqualTo(ratio.p() < LogMean.ALPHA);
    }

    @Property(seed = "4", tries = 300)
    void theCentreLiesBetweenTheBestRunAndTheMean(@ForAll("runs") List<Long> runs) {
        Summary summary = Summary.of(runs);
        assertThat(summary.centre().value()).isBetween(summary.best() - 1e-6, summary.mean() + 1e-6);
        assertThat(summary.median()).isBetween(summary.best(), summary.worst());
    }

    @Property(seed = "5", tries = 300)
    void pickingTheBestNeverAddsARejection(@ForAll("pValues") List<Double> p) {
        BitSet picked =
                Holm.rejected(p.stream().map(one -> new Holm.Test(one, true)).toList());
        picked.andNot(
                Holm.rejected(p.stream().map(one -> new Holm.Test(one, false)).toList()));
        assertThat(picked.cardinality()).isZero();
    }
}
