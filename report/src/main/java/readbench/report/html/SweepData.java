package readbench.report.html;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import readbench.report.analysis.Entry;
import readbench.report.analysis.Findings;
import readbench.report.analysis.Series;
import readbench.report.analysis.Sweep;
import readbench.report.model.Concurrency;
import readbench.report.text.Figures;
import readbench.report.words.SweepText;
import readbench.report.words.WorkloadSentence;

/** Curves over concurrency, file count or file size for the page's script: {@code Sweep} in data.mjs. */
record SweepData(String title, String axis, String metric, String per, List<StepData> steps, List<CurveData> curves) {

    record StepData(String label, double divisor) {}

    /** @param points pairs of a step's position and a case's index */
    record CurveData(
            String label,
            List<List<Integer>> points,
            @Nullable Integer knee,
            List<Integer> candidates,
            List<FailureData> failures) {}

    record FailureData(int step, String label, String cause) {}

    static SweepData concurrency(Findings findings) {
        List<Concurrency> limits = findings.sweeps().stream()
                .flatMap(sweep -> Stream.concat(sweep.points().stream().map(Entry::row), sweep.failed().stream()))
                .map(row -> row.of().concurrency())
                .distinct()
                .sorted()
                .toList();
        Function<Sweep, CurveData> curve = sweep -> new CurveData(
                sweep.style(),
                sweep.points().stream()
                        .map(entry -> point(limits.indexOf(limit(entry)), entry))
                        .toList(),
                sweep.knee() == null || !sweep.knee().certain()
                        ? null
                        : sweep.knee().choice().row().index(),
                Optional.ofNullable(sweep.knee()).stream()
                        .flatMap(knee -> knee.candidates().stream())
                        .map(entry -> entry.row().index())
                        .toList(),
                sweep.failed().stream()
                        .map(row -> new FailureData(limits.indexOf(row.of().concurrency()), row.label(), row.cause()))
                        .toList());
        return new SweepData(
                WorkloadSentence.of(findings.workload()),
                "Concurrency",
                findings.workload().metric().word(),
                "",
                limits.stream().map(limit -> new StepData(limit.toString(), 1)).toList(),
                findings.sweeps().stream().map(curve).toList());
    }

    /** Times are divided by the amount of work: that is what flattens at the knee. */
    static SweepData series(Series series) {
        boolean bySize = series.axis() == Series.Axis.SIZE;
        Map<Long, StepData> steps = new TreeMap<>();
        series.curves().stream().flatMap(curve -> curve.points().stream()).forEach(point -> {
            double megabytes = point.entry().row().of().runs().getFirst().files() * (point.x() / 1e6);
            steps.put(
                    point.x(),
                    bySize
                            ? new StepData(Figures.bytes(point.x()), megabytes)
                            : new StepData(Figures.count(point.x()), (double) point.x()));
        });
        List<Long> xs = List.copyOf(steps.keySet());
        Function<Series.Curve, CurveData> curve = one -> new CurveData(
                one.points().getFirst().entry().row().method(),
                one.points().stream()
                        .map(point -> point(xs.indexOf(point.x()), point.entry()))
                        .toList(),
                one.knee() == null ? null : one.knee().entry().row().index(),
                List.of(),
                List.of());
        return new SweepData(
                SweepText.title(series),
                bySize ? "File size" : "Number of files",
                series.first().metric().word(),
                bySize ? "MB" : "file",
                List.copyOf(steps.values()),
                series.curves().stream().map(curve).toList());
    }

    private static List<Integer> point(int step, Entry entry) {
        return List.of(step, entry.row().index());
    }

    private static Concurrency limit(Entry entry) {
        return entry.row().of().concurrency();
    }
}
