package readbench.report.text;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import readbench.report.model.Comparison;
import readbench.report.model.Metric;
import readbench.report.stats.Estimate;

/** Numbers as people read them: three significant digits, and the same in every locale. */
public final class Figures {
    private static final MathContext THREE_DIGITS = new MathContext(3);

    private Figures() {}

    /** "4.10 ms" or "54.8 MiB". */
    public static String value(Metric metric, double value) {
        return metric.inBytes() ? bytes(value) : time(value);
    }

    public static String time(double ns) {
        return scaled(ns, 1000, "ns", "µs", "ms", "s");
    }

    public static String time(long ns) {
        return time((double) ns);
    }

    public static String bytes(long bytes) {
        return bytes((double) bytes);
    }

    public static String bytes(double bytes) {
        return scaled(bytes, 1024, "B", "KiB", "MiB", "GiB", "TiB");
    }

    /** "1,000". */
    public static String count(long count) {
        return String.format(Locale.ROOT, "%,d", count);
    }

    /** "1 file" or "1,000 files". */
    public static String count(long count, String noun) {
        return count(count) + " " + noun + (count == 1 ? "" : "s");
    }

    /** "0.0412", "4.10", "412" or "41,200". */
    public static String number(double value) {
        if (value != 0 && (Math.abs(value) >= 1e12 || Math.abs(value) < 1e-6)) {
            return String.format(Locale.ROOT, "%.2e", value);
        }
        BigDecimal rounded = BigDecimal.valueOf(value).round(THREE_DIGITS);
        if (value == 0 || Math.abs(rounded.doubleValue()) >= 1000) {
            return count(Math.round(rounded.doubleValue()));
        }
        return rounded.setScale(rounded.scale() + 3 - rounded.precision()).toPlainString();
    }

    /** "1.90×". */
    public static String ratio(double ratio) {
        return number(ratio) + "×";
    }

    /** "1.90× (1.70–2.10)", or the ratio alone when it has no interval. */
    public static String ratio(Estimate ratio) {
        return ratio(ratio.value(), ratio.low(), ratio.high());
    }

    public static String ratio(Comparison comparison) {
        return ratio(comparison.ratio(), comparison.low(), comparison.high());
    }

    /** "3.90 ms–4.31 ms", or nothing when there is no interval. */
    public static String interval(Metric metric, Estimate centre) {
        return centre.low() == null || centre.high() == null
                ? ""
                : value(metric, centre.low()) + "–" + value(metric, centre.high());
    }

    /** The case's absolute cost over its baseline: "+1.20 ms", or "-1.20 ms" for a saving. */
    public static String difference(Comparison comparison) {
        return (comparison.saving() > 0 ? "-" : "+") + value(comparison.metric(), Math.abs(comparison.saving()));
    }

    /** A fraction as "4.2%", "5%" or "42%". */
    public static String percent(double fraction) {
        if (Math.abs(fraction) >= 10) {
            return number(fraction * 100) + "%";
        }
        long tenths = Math.round(fraction * 1000);
        return (Math.abs(tenths) >= 100 || tenths % 10 == 0
                        ? count(Math.round(fraction * 100))
                        : BigDecimal.valueOf(tenths, 1).toPlainString())
                + "%";
    }

    private static String ratio(double ratio, @Nullable Double low, @Nullable Double high) {
        return ratio(ratio) + (low == null || high == null ? "" : " (" + number(low) + "–" + number(high) + ")");
    }

    private static String scaled(double value, int step, String... units) {
        int unit = 0;
        for (; Math.abs(value) >= 999.5 && unit < units.length - 1; unit++) {
            value /= step;
        }
        boolean whole = unit == 0 && value == Math.rint(value);
        return (whole ? Long.toString((long) value) : number(value)) + " " + units[unit];
    }
}
