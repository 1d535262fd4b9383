package readbench.report.words;

import java.time.Duration;
import java.util.List;
import java.util.Locale;
import readbench.report.analysis.Row;
import readbench.report.analysis.Standing;
import readbench.report.model.Metric;
import readbench.report.text.Figures;

/** Words that many sentences share. */
public final class Words {
    public static final String UNDECIDED =
            "Undecided means not proved once all the comparisons are allowed for, which an interval alone does not do.";

    private static final int NAMED = 3;

    private Words() {}

    /** "a", "a and b", "a, b and c", or "a, b, c and 5 more". */
    static String some(List<String> names) {
        if (names.size() > NAMED + 1) {
            return String.join(", ", names.subList(0, NAMED)) + " and " + (names.size() - NAMED) + " more";
        }
        return names.size() == 1
                ? names.getFirst()
                : String.join(", ", names.subList(0, names.size() - 1)) + " and " + names.getLast();
    }

    static String labels(List<Row> rows) {
        return some(rows.stream().map(Row::label).toList());
    }

    /** In a word or two that suit the metric. */
    public static String standing(Standing standing, Metric metric) {
        boolean elapsed = metric.unit() == Metric.Unit.ELAPSED;
        return switch (standing) {
            case FASTER -> elapsed ? "faster" : "less";
            case SLOWER -> elapsed ? "slower" : "more";
            default -> standing.name().toLowerCase(Locale.ROOT).replace('_', ' ');
        };
    }

    /** The metric's title, within a sentence. */
    public static String noun(Metric metric) {
        return metric == Metric.CPU ? metric.title() : metric.title().toLowerCase(Locale.ROOT);
    }

    /**
     * "is 2.00× as fast", or "has 50% less stall", for the case with the lower figure.
     *
     * @param ratio the higher figure over the lower
     */
    static String advantage(Metric metric, double ratio) {
        return metric.unit() == Metric.Unit.ELAPSED
                ? "is " + Figures.ratio(ratio) + " as fast"
                : "has " + (ratio < 10 ? Figures.percent(1 - 1 / ratio) : Figures.ratio(ratio)) + " less "
                        + noun(metric);
    }

    /** The same, leading on to the other case's name. */
    static String advantageOver(Metric metric, double ratio) {
        return advantage(metric, ratio) + (metric.unit() == Metric.Unit.ELAPSED ? " as " : " than ");
    }

    public static String duration(Duration time) {
        long seconds = Math.max(1, time.toSeconds());
        return seconds < 90
                ? seconds + " s"
                : seconds < 7200 ? Math.round(seconds / 60.0) + " min" : Math.round(seconds / 3600.0) + " h";
    }
}
