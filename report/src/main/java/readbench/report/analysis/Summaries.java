package readbench.report.analysis;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import readbench.report.model.GroupTime;
import readbench.report.model.Metric;
import readbench.report.model.Run;
import readbench.report.stats.MachineLevels;
import readbench.report.stats.Sample;
import readbench.report.stats.Summary;

/** Summarises a workload's cases by one metric, together, since they share the machine's levels. */
final class Summaries {
    private Summaries() {}

    /** In the order of the rows, each of which has the metric in every run. */
    static List<Summary> of(List<Row> rows, Metric metric) {
        List<Sample> samples = rows.stream()
                .map(row -> sample(row.of().getRuns(metric), metric))
                .toList();
        MachineLevels levels = MachineLevels.of(metric.inBytes() ? List.of() : samples);
        Sample link = samples.stream()
                .max(Comparator.comparingInt(sample -> sample.byTime().size()))
                .orElse(new Sample(Map.of(), false));
        return IntStream.range(0, rows.size())
                .mapToObj(i -> Summary.of(rows.get(i).of().getRuns(metric).stream()
                                .flatMap(run -> Stream.ofNullable(metric.of(run)))
                                .toList())
                        .levelled(samples.get(i), link, levels))
                .toList();
    }

    private static Sample sample(List<Run> runs, Metric metric) {
        boolean paired = metric.fromTurns() && runs.stream().allMatch(run -> run.groups() != null);
        Map<Integer, Sample.Point> points = new LinkedHashMap<>();
        for (Run run : runs) {
            if (!paired) {
                points.put(run.round(), point(Objects.requireNonNull(metric.of(run)), 0));
                continue;
            }
            for (GroupTime time : Objects.requireNonNull(run.groups())) {
                points.put(
                        time.group(),
                        metric == Metric.CPU
                                ? point(time.cpuNs(), time.cpuError())
                                : point(time.steadyNs(), time.steadyError()));
            }
        }
        points.values().removeIf(point -> Double.isInfinite(point.log()));
        return new Sample(points, paired);
    }

    private static Sample.Point point(long figure, double error) {
        return new Sample.Point(Math.log((double) figure), error * error);
    }
}
