package readbench.core.settings;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Counts, sizes, durations and percentages as people type them. A mistake is an IllegalArgumentException that names the
 * fix.
 */
final class Quantities {
    private static final String NUMBER = "(\\d[\\d_]{0,24}(?:\\.\\d{1,12})?|\\.\\d{1,12})";
    private static final Pattern WITH_UNIT = Pattern.compile(NUMBER + "\\s*([a-z%]*)\\s*");
    private static final Map<String, Long> COUNT_UNITS = Map.of("", 1L, "k", 1_000L, "m", 1_000_000L);
    private static final Map<String, Long> SIZE_UNITS = new HashMap<>();
    private static final Map<String, Long> MILLISECONDS = new HashMap<>();

    static {
        name(SIZE_UNITS, 1, "", "b", "byte", "bytes");
        long binary = 1;
        long decimal = 1;
        for (String prefix : List.of("k", "m", "g", "t")) {
            binary *= 1024;
            decimal *= 1000;
            // A bare prefix is binary, as it is to dd, fio, Docker and the JVM.
            name(SIZE_UNITS, binary, prefix, prefix + "i", prefix + "ib");
            name(SIZE_UNITS, decimal, prefix + "b");
        }
        name(MILLISECONDS, 1, "ms", "msec", "millisecond", "milliseconds");
        name(MILLISECONDS, 1_000, "s", "sec", "secs", "second", "seconds");
        name(MILLISECONDS, 60_000, "m", "min", "mins", "minute", "minutes");
        name(MILLISECONDS, 3_600_000, "h", "hr", "hour", "hours");
    }

    private Quantities() {}

    static long count(String text) {
        return scaled(text, COUNT_UNITS, "a whole number, such as 1000, 10_000 or 10k");
    }

    static long size(String text) {
        return scaled(text, SIZE_UNITS, "a size, such as 2732, 4KiB or 1 MB");
    }

    static Duration duration(String text) {
        String rest = clean(text);
        if (rest.equals("0")) {
            return Duration.ZERO;
        }
        Matcher part = WITH_UNIT.matcher(rest);
        BigDecimal total = BigDecimal.ZERO;
        int at = 0;
        do {
            Long unit = part.region(at, rest.length()).lookingAt() ? MILLISECONDS.get(part.group(2)) : null;
            if (unit == null) {
                throw new IllegalArgumentException("write a time with its unit, such as 20ms, 90s or 1h30m");
            }
            total = total.add(number(part).multiply(BigDecimal.valueOf(unit)));
            at = part.end();
        } while (at < rest.length());
        if (total.stripTrailingZeros().scale() > 0
                || total.compareTo(BigDecimal.valueOf(Duration.ofDays(365).toMillis())) > 0) {
            throw new IllegalArgumentException("write a whole number of milliseconds, and at most a year");
        }
        return Duration.ofMillis(total.longValueExact());
    }

    /** As a fraction. */
    static double percent(String text) {
        Matcher match = WITH_UNIT.matcher(clean(text));
        if (!match.matches() || !List.of("", "%").contains(match.group(2))) {
            throw new IllegalArgumentException("write a percentage, such as 5% or 0.1%");
        }
        BigDecimal value = number(match);
        if (match.group(2).isEmpty() && value.signum() > 0 && value.compareTo(BigDecimal.ONE) <= 0) {
            throw new IllegalArgumentException("this is ambiguous; write " + value.toPlainString() + "% or "
                    + value.movePointRight(2).toPlainString() + "%");
        }
        return value.movePointLeft(2).doubleValue();
    }

    static double decimal(String text) {
        Matcher match = WITH_UNIT.matcher(clean(text));
        if (!match.matches() || !match.group(2).isEmpty() || number(match).signum() == 0) {
            throw new IllegalArgumentException("write a number above zero, such as 2 or 1.5");
        }
        return number(match).doubleValue();
    }

    private static long scaled(String text, Map<String, Long> units, String expected) {
        Matcher match = WITH_UNIT.matcher(clean(text));
        Long unit = match.matches() ? units.get(match.group(2)) : null;
        if (unit == null
                || (unit == 1
                        && number(match).stripTrailingZeros().scale() > 0
                        && number(match).scale() != 3)) {
            throw new IllegalArgumentException("write " + expected);
        }
        if (unit == 1 && number(match).scale() == 3) {
            throw new IllegalArgumentException(
                    "this is ambiguous, since the point may separate thousands; write " + expected);
        }
        BigDecimal value = number(match).multiply(BigDecimal.valueOf(unit)).setScale(0, RoundingMode.HALF_UP);
        if (value.compareTo(BigDecimal.valueOf(Long.MAX_VALUE)) > 0) {
            throw new IllegalArgumentException("this is too large");
        }
        return value.longValueExact();
    }

    private static BigDecimal number(Matcher match) {
        return new BigDecimal(match.group(1).replace("_", ""));
    }

    static String clean(String text) {
        return text.replaceAll("\\h", " ").strip().toLowerCase(Locale.ROOT);
    }

    private static void name(Map<String, Long> units, long value, String... names) {
        for (String name : names) {
            units.put(name, value);
        }
    }
}
