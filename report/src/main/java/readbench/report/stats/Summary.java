package readbench.report.stats;

import java.util.List;
import java.util.LongSummaryStatistics;
import org.apache.commons.statistics.descriptive.Median;

/**
 * One metric over a case's runs, in nanoseconds or bytes.
 *
 * @param centre the geometric mean, which ranks and ratios use; the plain mean, with no interval, if a run gave zero
 * @param values each run's figure, in the order run
 * @param log the centre in the form that ratios are taken from; it means nothing unless {@link #positive}
 * @param link the case that was in most groups, through which cases of different groups are compared
 */
public record Summary(
        Estimate centre,
        double best,
        double worst,
        double mean,
        double median,
        List<Long> values,
        LogMean log,
        Sample sample,
        Sample link) {

    private static final int ENOUGH_SHARED = 4;

    public static Summary of(List<Long> values) {
        LongSummaryStatistics all = values.stream().mapToLong(Long::longValue).summaryStatistics();
        double median = Median.withDefaults()
                .evaluate(values.stream().mapToDouble(Long::doubleValue).toArray());
        boolean positive = all.getMin() > 0;
        LogMean log = positive ? LogMean.of(values) : new LogMean(0, 0, 0);
        Estimate centre = positive ? log.estimate() : new Estimate(all.getAverage(), null, null);
        return new Summary(
                centre,
                (double) all.getMin(),
                (double) all.getMax(),
                all.getAverage(),
                median,
                values,
                log,
                Sample.NONE,
                Sample.NONE);
    }

    /** With a centre that allows for the machine's level whenever the case ran. */
    public Summary levelled(Sample own, Sample sharedCase, MachineLevels levels) {
        if (own.byTime().isEmpty() || !positive()) {
            return this;
        }
        LogMean levelled = new LogMean(levels.centre(own), log.variance(), log.freedom());
        return new Summary(levelled.estimate(), best, worst, mean, median, values, levelled, own, sharedCase);
    }

    /**
     * This ÷ another case of the same results: when both ran, or else through the link, or else over all their runs.
     */
    public LogMean over(Summary other) {
        int runs = Math.min(values.size(), other.values.size());
        // A run may have been measured again apart from its group, and added rounds hold only some cases.
        int enough = runs <= 2 ? runs : Math.min(runs - 1, ENOUGH_SHARED);
        int direct = sample.timesWith(other.sample).size();
        int linked = Math.min(
                sample.timesWith(link).size(), other.sample.timesWith(link).size());
        // The link adds its own noise twice, so it must cover twice the runs to be better.
        if (direct >= enough && 2 * direct >= linked) {
            return sample.over(other.sample);
        }
        if (linked >= enough) {
            return sample.over(link).over(other.sample.over(link));
        }
        return log.over(other.log);
    }

    /** A zero is a figure below what the runner can measure, so no ratio is taken with it. */
    public boolean positive() {
        return best > 0;
    }
}
