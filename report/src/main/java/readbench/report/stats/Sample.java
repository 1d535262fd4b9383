package readbench.report.stats;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.ToDoubleFunction;

/**
 * One case's figures, by when they were taken, in order.
 *
 * @param paired whether the keys are groups, whose cases took turns and so saw one machine; otherwise they are rounds
 */
public record Sample(Map<Integer, Point> byTime, boolean paired) {
    static final Sample NONE = new Sample(Map.of(), false);

    /** @param variance of the logarithm, as far as the turns show it */
    public record Point(double log, double variance) {}

    /** The groups or rounds that both were in. */
    List<Integer> timesWith(Sample other) {
        return paired == other.paired
                ? byTime.keySet().stream().filter(other.byTime::containsKey).toList()
                : List.of();
    }

    /**
     * This ÷ another, at the times that they share. A few pairs can agree by luck, so their variance is at least what
     * the turns show.
     */
    LogMean over(Sample other) {
        List<Integer> times = timesWith(other);
        if (!paired) {
            return mean(times, time -> at(time).log()).over(mean(times, time -> other.at(time).log()));
        }
        LogMean pairs = mean(times, time -> at(time).log() - other.at(time).log());
        double floor = times.stream()
                        .mapToDouble(
                                time -> at(time).variance() + other.at(time).variance())
                        .sum()
                / times.size()
                / times.size();
        return new LogMean(pairs.mean(), Math.max(floor, pairs.variance()), pairs.freedom());
    }

    private static LogMean mean(List<Integer> times, ToDoubleFunction<Integer> log) {
        return LogMean.ofLogs(times.stream().mapToDouble(log).toArray());
    }

    private Point at(int time) {
        return Objects.requireNonNull(byTime.get(time));
    }
}
