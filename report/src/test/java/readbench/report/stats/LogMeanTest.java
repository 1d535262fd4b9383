package readbench.report.stats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.List;
import org.junit.jupiter.api.Test;

/** Expected values are from SciPy 1.10: {@code ttest_ind(equal_var=False)} and {@code t.interval} on the logs, at 95%. */
class LogMeanTest {
    private static final LogMean FIVE = of(4100L, 4350L, 3980L, 4220L, 4510L);
    private static final LogMean SEVEN = of(5200L, 4700L, 6100L, 4950L, 5600L, 5050L, 5900L);

    @Test
    void centreMatchesSciPy() {
        assertEstimate(FIVE, 4227.942144, 3978.669286, 4492.832524);
    }

    @Test
    void welchMatchesSciPyWithUnequalRuns() {
        LogMean ratio = SEVEN.over(FIVE);
        assertEstimate(ratio, 1.262020307, 1.14684193, 1.38876615);
        assertThat(ratio.freedom()).isCloseTo(9.295025907, within(1e-8));
        assertThat(ratio.p()).isCloseTo(0.000351086219, within(1e-11));
    }

    @Test
    void welchMatchesSciPyWithTwoRuns() {
        LogMean ratio = of(100L, 130L).over(FIVE);
        assertEstimate(ratio, 0.026967621, 0.0060694, 0.11982287);
        assertThat(ratio.p()).isCloseTo(0.019684839377, within(1e-10));
    }

    @Test
    void ratioOfRatiosCountsAllFourSamples() {
        LogMean control = of(1000L, 1080L, 1120L, 990L).over(of(900L, 1010L, 950L));
        assertEstimate(SEVEN.over(FIVE).over(control), 1.148840127, 1.00395075, 1.31463982);
    }

    @Test
    void runsThatNeverVaryDifferExactlyWhenTheirFiguresDo() {
        LogMean hundreds = of(100L, 100L, 100L, 100L, 100L);
        assertThat(hundreds.over(of(50L, 50L, 50L, 50L, 50L)).p()).isZero();
        assertThat(hundreds.over(of(100L, 100L, 100L)).p()).isOne();
        assertEstimate(hundreds.over(of(50L, 50L)), 2, 2, 2);
    }

    @Test
    void oneRunGivesARatioAndNothingElse() {
        LogMean ratio = of(8000L).over(FIVE);
        assertThat(ratio.estimate().value()).isCloseTo(8000 / 4227.942144, within(1e-6));
        assertThat(ratio.estimate().low()).isNull();
        assertThat(ratio.p()).isOne();
    }

    private static LogMean of(Long... values) {
        return LogMean.of(List.of(values));
    }

    private static void assertEstimate(LogMean log, double value, double low, double high) {
        Estimate estimate = log.estimate();
        assertThat(estimate.value()).isCloseTo(value, withinPercentage(1e-4));
        assertThat(value / Math.exp(log.halfWidth(0.05))).isCloseTo(low, withinPercentage(1e-4));
        assertThat(value * Math.exp(log.halfWidth(0.05))).isCloseTo(high, withinPercentage(1e-4));
        assertThat(estimate.low()).isCloseTo(value / Math.exp(log.halfWidth(LogMean.ALPHA)), withinPercentage(1e-4));
        assertThat(estimate.high()).isCloseTo(value * Math.exp(log.halfWidth(LogMean.ALPHA)), withinPercentage(1e-4));
    }
}
