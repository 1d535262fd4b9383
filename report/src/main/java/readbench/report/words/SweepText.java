package readbench.report.words;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.LongFunction;
import readbench.report.analysis.Entry;
import readbench.report.analysis.Knee;
import readbench.report.analysis.Series;
import readbench.report.analysis.SettingSweep;
import readbench.report.analysis.Sweep;
import readbench.report.model.Metric;
import readbench.report.model.Results;
import readbench.report.model.Workload;
import readbench.report.text.Figures;

/** The advice from sweeps of a limit, a setting, or the files' number or size. */
public final class SweepText {
    private SweepText() {}

    public static Sentence of(Sweep sweep, Results results) {
        String failure = sweep.failed().stream()
                .findFirst()
                .map(row -> " With " + row.of().concurrency().phrase() + " it failed: " + row.cause() + ".")
                .orElse("");
        Knee knee = sweep.knee();
        if (knee == null) {
            return new Sentence((sweep.safe().isEmpty()
                            ? "Every limit tried is near the open-file limit or near one that failed: try lower ones."
                            : "No limit gave a settled figure, so there is no advice.")
                    + failure);
        }
        return narrowed(
                knee,
                sweep.metric(),
                advice(
                                knee,
                                sweep.metric(),
                                point -> point.row().of().concurrency().phrase())
                        + caveat(sweep, knee)
                        + failure,
                results);
    }

    public static Sentence of(SettingSweep sweep, Results results) {
        return narrowed(
                sweep.knee(),
                sweep.metric(),
                sweep.setting() + " for " + sweep.method() + ": "
                        + advice(
                                sweep.knee(),
                                sweep.metric(),
                                point -> String.valueOf(
                                        sweep.values().get(point.row().of().runtime()))),
                results);
    }

    /** What stays fixed, such as "read, warm, 1,000 files, by file size". */
    public static String title(Series series) {
        Workload first = series.first();
        return first.work().op().word() + ", " + first.work().cache().word() + ", "
                + (series.axis() == Series.Axis.FILES
                        ? WorkloadSentence.size(Objects.requireNonNullElse(first.fileSize(), 0L))
                                + " a file, by number of files"
                        : Figures.count(first.files(), "file") + ", by file size");
    }

    public static String leaders(Series series, List<Series.Stretch> stretches) {
        String metric = "By " + Words.noun(series.first().metric()) + ", ";
        if (stretches.size() == 1) {
            Series.Stretch only = stretches.getFirst();
            return metric + "no clear change of leader: " + lead(only) + " " + span(series, only) + ".";
        }
        return metric
                + stretches.stream()
                        .map(stretch -> lead(stretch) + " " + span(series, stretch))
                        .collect(joining("; ")) + ".";
    }

    private static String lead(Series.Stretch stretch) {
        return stretch.clear()
                ? stretch.leader().label() + " leads"
                : "nothing clearly beats " + stretch.leader().label();
    }

    private static String span(Series series, Series.Stretch stretch) {
        LongFunction<String> at =
                x -> series.axis() == Series.Axis.FILES ? Figures.count(x, "file") : WorkloadSentence.size(x);
        return (stretch.from() == stretch.to() ? "at " : "from " + at.apply(stretch.from()) + " to ")
                + at.apply(stretch.to());
    }

    private static Sentence narrowed(Knee knee, Metric metric, String advice, Results results) {
        String text = advice
                + WorkloadSentence.formatLatencyCaveat(
                        results.findWorkload(knee.choice().row().of()).work());
        return knee.certain()
                ? new Sentence(text)
                : MoreRuns.toDecide(results, metric, knee).after(text + " ");
    }

    private static String advice(Knee knee, Metric metric, Function<Entry, String> setting) {
        String figure = " (" + Figures.value(metric, knee.choice().value()) + ")";
        if (!knee.certain()) {
            return knee.candidates().size() == 1
                    ? setting.apply(knee.choice()) + " was best" + figure + ", in too few runs to be sure."
                    : "Undecided from " + setting.apply(knee.choice()) + " to "
                            + setting.apply(knee.candidates().getLast()) + ".";
        }
        return "Use " + setting.apply(knee.choice()) + figure
                + (knee.choice().equals(knee.best())
                        ? ": the smallest within 10% of the best."
                        : ": it is within 10% of the best, " + setting.apply(knee.best()) + ".");
    }

    /** A caveat to the advice, which considers only safe, settled limits; empty if there is none. */
    private static String caveat(Sweep sweep, Knee knee) {
        Optional<Entry> faster = sweep.fasterUnsafe();
        if (faster.isPresent()) {
            return " With " + faster.get().row().of().concurrency().phrase() + " it "
                    + Words.advantage(
                            sweep.metric(), knee.best().value() / faster.get().value())
                    + ", but is too near the open-file limit or a limit that failed.";
        }
        if (!sweep.safe().stream().allMatch(Entry::settled)) {
            return " Limits with no settled figure are left out.";
        }
        return knee.certain()
                        && knee.choice().equals(sweep.points().getLast())
                        && sweep.failed().stream()
                                .allMatch(row -> row.of()
                                                .concurrency()
                                                .compareTo(
                                                        knee.choice().row().of().concurrency())
                                        < 0)
                ? " It is the highest tried, so a higher one may do better."
                : "";
    }
}
