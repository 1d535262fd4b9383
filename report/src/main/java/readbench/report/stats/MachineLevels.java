package readbench.report.stats;

import static java.util.stream.Collectors.toMap;

import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * How slow the machine was during each group or round, from a least-squares fit of case + time to the logarithms.
 * Without it, a case that had extra rounds would be ranked by when it ran.
 */
public record MachineLevels(Map<Integer, Double> byTime) {
    private static final int MOST_STEPS = 500;
    private static final double CONVERGED = 1e-7;

    /** Fits cases and times in turn. The levels average to zero over the rounds that every case had. */
    public static MachineLevels of(List<Sample> samples) {
        MachineLevels levels = new MachineLevels(Map.of());
        for (int step = 0; step < MOST_STEPS; step++) {
            Map<Integer, DoubleSummaryStatistics> residuals = new HashMap<>();
            for (Sample sample : samples) {
                double centre = levels.centre(sample);
                sample.byTime()
                        .forEach((time, point) -> residuals
                                .computeIfAbsent(time, _ -> new DoubleSummaryStatistics())
                                .accept(point.log() - centre));
            }
            Map<Integer, Double> next = new HashMap<>();
            residuals.forEach((time, own) -> next.put(time, own.getAverage()));
            MachineLevels before = levels;
            levels = new MachineLevels(next);
            if (next.entrySet().stream()
                    .allMatch(level -> Math.abs(level.getValue() - before.at(level.getKey())) < CONVERGED)) {
                break;
            }
        }
        return levels.centredOn(samples);
    }

    /**
     * Shifts the levels to average zero over the rounds that every case had, so that rounds added for other cases do
     * not change a case's figure.
     */
    private MachineLevels centredOn(List<Sample> samples) {
        int common = samples.stream()
                .mapToInt(sample -> sample.byTime().size())
                .filter(size -> size > 0)
                .min()
                .orElse(0);
        double mean = samples.stream()
                .flatMap(sample -> sample.byTime().keySet().stream().limit(common))
                .mapToDouble(this::at)
                .average()
                .orElse(0);
        return new MachineLevels(
                byTime.entrySet().stream().collect(toMap(Map.Entry::getKey, level -> level.getValue() - mean)));
    }

    /** The case's mean logarithm on a machine at its average level. */
    double centre(Sample sample) {
        return sample.byTime().entrySet().stream()
                .mapToDouble(point -> point.getValue().log() - at(point.getKey()))
                .average()
                .orElse(0);
    }

    private double at(int time) {
        return byTime.getOrDefault(time, 0.0);
    }
}
