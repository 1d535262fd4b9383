package readbench.report.analysis;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import readbench.report.analysis.Series.Axis;
import readbench.report.analysis.Series.Curve;
import readbench.report.analysis.Series.SeriesPoint;
import readbench.report.model.Metric;
import readbench.report.model.Work;
import readbench.report.model.Workload;

/** Finds the size and count sweeps among a result's workloads. */
record SeriesFinder(Axis axis, double margin) {

    /** All that the workloads of one series share. */
    private record Fixed(
            @Nullable String suite,
            Work work,
            Metric metric,
            boolean sameFile,
            @Nullable String content,
            long other) {}

    static List<Series> of(List<Findings> workloads, double margin) {
        List<Findings> generated = workloads.stream()
                .filter(findings -> findings.headline().isPresent())
                .filter(findings -> !findings.workload().userFiles()
                        && findings.workload().work().op().usesFiles())
                .toList();
        return Arrays.stream(Axis.values())
                .flatMap(axis -> new SeriesFinder(axis, margin).among(generated))
                .toList();
    }

    private Stream<Series> among(List<Findings> workloads) {
        return workloads.stream()
                .sorted(Comparator.comparingLong(this::x))
                .collect(groupingBy(findings -> fixed(findings.workload()), LinkedHashMap::new, toList()))
                .values()
                .stream()
                .filter(group -> x(group.getFirst()) != x(group.getLast()))
                .map(this::series);
    }

    private Series series(List<Findings> group) {
        Map<String, List<SeriesPoint>> points = new LinkedHashMap<>();
        for (Findings findings : group) {
            findings.headline().orElseThrow().entries().stream()
                    .sorted(Comparator.comparingInt(entry -> entry.row().index()))
                    .forEach(entry -> points.computeIfAbsent(entry.row().label(), _ -> new ArrayList<>())
                            .add(new SeriesPoint(x(findings), entry)));
        }
        Map<Long, Ranking> rankings = new LinkedHashMap<>();
        Map<String, Map<Long, Ranking>> own = new LinkedHashMap<>();
        for (Findings findings : group) {
            Ranking ranking = findings.headline().orElseThrow();
            rankings.put(x(findings), ranking);
            ranking.byRuntime()
                    .forEach((runtime, its) -> own.computeIfAbsent(runtime, _ -> new LinkedHashMap<>())
                            .put(x(findings), its));
        }
        Map<String, List<Series.Stretch>> byRuntime = new LinkedHashMap<>();
        own.forEach((runtime, its) -> byRuntime.put(runtime, Leaders.of(its, margin)));
        return new Series(
                axis,
                group.getFirst().workload(),
                points.values().stream().map(SeriesFinder::curve).toList(),
                Leaders.of(rankings, margin),
                byRuntime);
    }

    private static Curve curve(List<SeriesPoint> points) {
        List<SeriesPoint> usable = points.stream()
                .filter(point -> point.x() > 0 && point.entry().canBeJudged())
                .toList();
        double least = usable.stream().mapToDouble(SeriesFinder::unitCost).min().orElse(0);
        SeriesPoint knee = usable.stream()
                .limit(Math.max(0, usable.size() - 1))
                .filter(point -> unitCost(point) <= least * (1 + Knee.TOLERANCE))
                .findFirst()
                .orElse(null);
        Row row = points.getFirst().entry().row();
        return new Curve(row.of().runtime(), row.of().style(), row.label(), row.tuned(), List.copyOf(points), knee);
    }

    private long x(Findings findings) {
        return axis == Axis.FILES ? findings.workload().files() : size(findings.workload());
    }

    private Fixed fixed(Workload of) {
        long other = axis == Axis.FILES ? size(of) : of.files();
        return new Fixed(of.suite(), of.work(), of.metric(), of.sameFile(), of.content(), other);
    }

    private static long size(Workload workload) {
        return Objects.requireNonNullElse(workload.fileSize(), 0L);
    }

    private static double unitCost(SeriesPoint point) {
        return point.entry().value() / (double) point.x();
    }
}
