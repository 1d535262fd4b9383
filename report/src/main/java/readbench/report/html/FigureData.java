package readbench.report.html;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import org.jspecify.annotations.Nullable;
import readbench.report.analysis.Entry;
import readbench.report.analysis.Throughput;
import readbench.report.model.Comparison;
import readbench.report.model.Metric;
import readbench.report.model.Operation;
import readbench.report.model.Workload;
import readbench.report.stats.Estimate;
import readbench.report.stats.Summary;
import readbench.report.text.Figures;
import readbench.report.words.Words;

/** One case by one metric: {@code Figure} in data.mjs. */
record FigureData(
        Estimate centre,
        List<Double> runs,
        String text,
        String interval,
        List<String> rates,
        boolean settled,
        boolean paired,
        List<Double> log,
        List<List<Double>> points,
        Judged overall,
        @Nullable Judged within) {
    /** Enough digits for any figure that is shown, and fewer than a double prints. */
    private static final MathContext DIGITS = new MathContext(9);

    record Judged(int against, String ratio, String difference, String verdict) {
        static Judged of(Metric metric, Entry entry) {
            Comparison comparison = entry.comparison();
            String verdict = Words.standing(entry.standing(), metric);
            return comparison == null
                    ? new Judged(-1, "", "", verdict)
                    : new Judged(
                            comparison.baseline(), Figures.ratio(comparison), Figures.difference(comparison), verdict);
        }
    }

    static FigureData of(Metric metric, Entry entry, @Nullable Entry within, Workload workload) {
        // Memory goes in MiB, so that an axis's round numbers are round in the unit that it shows.
        DoubleUnaryOperator unit = value -> rounded(metric.inBytes() ? value / (1 << 20) : value);
        Summary summary = entry.summary();
        Estimate centre = summary.centre();
        return new FigureData(
                new Estimate(
                        unit.applyAsDouble(centre.value()),
                        centre.low() == null ? null : unit.applyAsDouble(centre.low()),
                        centre.high() == null ? null : unit.applyAsDouble(centre.high())),
                summary.values().stream().map(unit::applyAsDouble).toList(),
                Figures.value(metric, centre.value()),
                Figures.interval(metric, centre),
                rates(entry.throughput(), workload),
                entry.settled(),
                summary.sample().paired(),
                summary.positive()
                        ? rounded(
                                summary.log().mean(),
                                summary.log().variance(),
                                summary.log().freedom())
                        : List.of(),
                summary.sample().byTime().entrySet().stream()
                        .map(point -> rounded(
                                point.getKey(),
                                point.getValue().log(),
                                point.getValue().variance()))
                        .toList(),
                Judged.of(metric, entry),
                within == null ? null : Judged.of(metric, within));
    }

    /** The cells of the columns that {@link #rateHeaders} names. */
    static List<String> rates(@Nullable Throughput rate, Workload workload) {
        List<String> all = rate == null
                ? List.of("", "", "")
                : List.of(
                        Figures.time(rate.nsPerFile()),
                        Figures.number(rate.filesPerSecond()),
                        Figures.number(rate.bytesPerSecond() / 1e6));
        return all.subList(0, rateHeaders(workload).size());
    }

    static List<String> rateHeaders(Workload workload) {
        Operation op = workload.work().op();
        return !op.usesFiles()
                ? List.of("Per repeat", "Repeats/s")
                : op.opensFiles() ? List.of("Per file", "Files/s", "MB/s") : List.of("Per file", "Files/s");
    }

    private static List<Double> rounded(double first, double second, double third) {
        return List.of(rounded(first), rounded(second), rounded(third));
    }

    private static double rounded(double value) {
        return BigDecimal.valueOf(value).round(DIGITS).doubleValue();
    }
}
