package readbench.report.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static readbench.report.ResultsBuilder.around;

import java.util.List;
import org.junit.jupiter.api.Test;
import readbench.report.ResultsBuilder;
import readbench.report.words.Sentence;
import readbench.report.words.SweepText;

class SweepFinderTest {
    private final ResultsBuilder results = new ResultsBuilder();

    @Test
    void advisesTheSmallestLimitWithinTenPercentOfTheBest() {
        doubling(40, 25, 20.8, 20.2, 20);

        assertThat(sweep().knee().choice().row().label()).isEqualTo("node await (4 at once)");
        assertThat(advice().text()).isEqualTo("Use 4 at once (20.8 ms): it is within 10% of the best, 16 at once.");
    }

    @Test
    void givesARangeAndACommandWhenTheRunsCannotTell() {
        results.command("--dir=my files", "--concurrency=1..8x2", "--runs=5");
        doubling(40, 22.2, 21.8, 20);

        assertThat(sweep().knee().certain()).isFalse();
        assertThat(sweep().knee().candidates()).isEqualTo(sweep().points().subList(1, 4));
        assertThat(advice().text())
                .isEqualTo("Undecided from 2 at once to 8 at once. About 2 min more should decide it:");
        assertThat(advice().command())
                .hasToString("compare '--dir=my files' --style=await --concurrency=2,4,8 --runs=20");
    }

    @Test
    void saysWhenTheCurveIsStillFalling() {
        doubling(40, 20, 10);

        assertThat(advice().text()).startsWith("Use 4 at once").contains("a higher one may do better");
    }

    @Test
    void staysWellBelowTheOpenFileLimit() {
        results.openFiles(20);
        doubling(40, 30, 20, 10, 9).ok("node", "await", "all", around(5));

        assertThat(sweep().knee().choice().row().label()).isEqualTo("node await (4 at once)");
        assertThat(advice().text()).contains("With all at once it is 4.00× as fast", "too near the open-file limit");
    }

    @Test
    void staysWellBelowALimitThatFailed() {
        doubling(40, 30, 20).failed("node", "await", 6, "EMFILE");

        assertThat(sweep().knee().choice().row().label()).isEqualTo("node await (2 at once)");
        assertThat(advice().text()).endsWith("With 6 at once it failed: EMFILE.");
    }

    @Test
    void aLowLimitThatTimedOutIsNoCeiling() {
        results.failed("node", "await", 1, "ran out of time")
                .ok("node", "await", 16, around(9))
                .ok("node", "await", 64, around(3));

        assertThat(advice().text()).startsWith("Use 64 at once").contains("a higher one may do better");
    }

    @Test
    void advisesNothingWhenNoLimitIsSafe() {
        results.openFiles(3);
        doubling(40, 30, 20);

        assertThat(sweep().knee()).isNull();
        assertThat(advice().text()).contains("try lower ones");
    }

    @Test
    void theDefaultLimitsAreNoSweep() {
        results.ok("node", "await", 1, around(3))
                .ok("node", "await", 16, around(2))
                .ok("node", "await", "all", around(1));

        assertThat(findings().sweeps()).isEmpty();
    }

    @Test
    void variantsThatDifferInOneNumberAreASweepOfIt() {
        for (List<Integer> sizeAndTime : List.of(List.of(16, 100), List.of(2, 180), List.of(4, 103))) {
            String name = "pool" + sizeAndTime.getFirst();
            results.variant(
                    name, "node", "UV_THREADPOOL_SIZE", sizeAndTime.getFirst().toString());
            results.ok(name, "await", 16, around(sizeAndTime.getLast()));
        }
        results.variant("bun", "bun", "UV_THREADPOOL_SIZE", "1").ok("bun", "await", 16, around(10));

        assertThat(findings().variants())
                .map(sweep -> SweepText.of(sweep, results.build()).text())
                .containsExactly(
                        "UV_THREADPOOL_SIZE for await (16 at once): Use 4 (103 ms): it is within 10% of the best, 16.");
    }

    @Test
    void workloadsThatDifferOnlyInCountAreASeries() {
        results.workload("a", 1000, 100).ok("node", "sync", 1, around(10)).ok("node", "await", 16, around(5));
        results.workload("b", 10, 100).ok("node", "sync", 1, around(0.2)).ok("node", "await", 16, around(1));
        results.workload("c", 100, 100).ok("node", "sync", 1, around(1.05)).ok("node", "await", 16, around(2));
        results.workload("d", 7, 4096).ok("node", "sync", 1, around(1));

        List<Series> all = Analysis.of(results.build()).series();

        assertThat(all).extracting(Series::axis).containsExactly(Series.Axis.FILES);
        Series.Curve sync = all.getFirst().curves().getFirst();
        assertThat(sync.points()).extracting(Series.SeriesPoint::x).containsExactly(10L, 100L, 1000L);
        assertThat(sync.knee().x()).isEqualTo(100);
        assertThat(all.getFirst().curves().getLast().knee()).isNull();
        assertThat(SweepText.leaders(all.getFirst(), all.getFirst().leaders()))
                .isEqualTo(
                        "By steady time, node sync leads from 10 files to 100 files; node await (16 at once) leads at 1,000 files.");
    }

    @Test
    void aLeadThatChangesWithinNoiseIsNoChange() {
        results.workload("a", 10, 100).ok("node", "sync", 1, 1, 2, 3).ok("node", "await", 16, 2, 2, 3);
        results.workload("b", 100, 100).ok("node", "sync", 1, 2, 2, 3).ok("node", "await", 16, 1, 2, 3);
        Series series = Analysis.of(results.build()).series().getFirst();

        assertThat(SweepText.leaders(series, series.leaders())).contains("no clear change");
    }

    @Test
    void theLowestLimitIsNotCertainWhileAHigherOneMayBeBetter() {
        results.ok("node", "await", 1, 8, 10, 12)
                .ok("node", "await", 2, 8, 11, 13)
                .ok("node", "await", 4, 9, 11, 14);

        assertThat(advice().text()).startsWith("Undecided from 1 at a time to 4 at once.");
    }

    /** Cases at concurrency 1, 2, 4 and so on. */
    private ResultsBuilder doubling(double... ms) {
        for (int step = 0; step < ms.length; step++) {
            results.ok("node", "await", 1 << step, around(ms[step]));
        }
        return results;
    }

    private Findings findings() {
        return Analysis.of(results.build()).workloads().getFirst();
    }

    private Sentence advice() {
        return SweepText.of(sweep(), results.build());
    }

    private Sweep sweep() {
        return findings().sweeps().getFirst();
    }
}
