package readbench.core.settings;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ToLongFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import readbench.report.model.Concurrency;

/** Lists and ranges of numbers: {@code 1,16}, {@code 1..16}, and {@code 1..256x2} for doubling. */
public final class ValueLists {
    static final int MOST_VALUES = 1_000;
    private static final Pattern RANGE = Pattern.compile("(.+?)\\.\\.(.+?)(?:[x×*]\\s*(\\d{1,6}))?");
    private static final Pattern THOUSANDS = Pattern.compile("[1-9]\\d{0,2}(,\\d{3})+\\s*[a-z]*|.*\\d,0\\d.*");
    private static final Pattern DECIMAL_COMMA = Pattern.compile("\\d+,\\d{1,2}\\s*[a-z]+");

    private ValueLists() {}

    /** A list of counts or sizes, where a comma might also be part of one number. */
    static List<Long> amounts(String text, ToLongFunction<String> parser) {
        String clean = Quantities.clean(text);
        if (THOUSANDS.matcher(clean).matches() || DECIMAL_COMMA.matcher(clean).matches()) {
            String one = THOUSANDS.matcher(clean).matches() ? clean.replace(',', '_') : clean.replace(',', '.');
            throw new IllegalArgumentException(
                    "this is ambiguous; write " + one + " for one number, or give each number by itself for a sweep");
        }
        return items(clean).stream()
                .flatMap(item -> range(item, parser).stream())
                .toList();
    }

    /** The limits on a machine with this many cores. */
    public static List<Concurrency> concurrencies(Settings settings, int cores) {
        Option<Concurrency> option = Options.CONCURRENCY;
        return settings.all(Option.many(
                option.name(), option.label(), option.fallback(), text -> expand(text, cores), option.help()));
    }

    /**
     * Checks the text before the machine is known, so a range with {@code cores} at one end is not yet out of order.
     */
    static List<Concurrency> concurrencies(String text) {
        return expand(
                Quantities.clean(text).replace("cores..", "1..").replaceAll("([^,]+)\\.\\.cores", "$1..$1"),
                Runtime.getRuntime().availableProcessors());
    }

    private static List<Concurrency> expand(String text, int cores) {
        List<Concurrency> limits = new ArrayList<>();
        for (String item : items(Quantities.clean(text))) {
            if (item.equals("all")) {
                limits.add(Concurrency.ALL);
                continue;
            }
            if (!item.matches("(cores|[1-9]).*")) {
                throw new IllegalArgumentException(
                        "write a number from 1, cores, all, or a range such as 1..16 or 1..256x2");
            }
            range(item.replace("cores", Integer.toString(cores)), Quantities::count)
                    .forEach(limit -> limits.add(new Concurrency((int) Math.min(limit, Integer.MAX_VALUE))));
        }
        return limits;
    }

    /** Checks that {@code text} has an item, and keeps it whole, since a comma may be part of a name. */
    static List<String> requireItems(String text) {
        var _ = items(text);
        return List.of(text.strip());
    }

    public static List<String> items(String text) {
        List<String> items = Stream.of(text.split(","))
                .map(String::strip)
                .filter(item -> !item.isEmpty())
                .toList();
        if (items.isEmpty()) {
            throw new IllegalArgumentException("it needs a value");
        }
        return items;
    }

    private static List<Long> range(String item, ToLongFunction<String> parser) {
        Matcher range = RANGE.matcher(item);
        if (!range.matches()) {
            return List.of(parser.applyAsLong(item));
        }
        long first = parser.applyAsLong(range.group(1));
        long last = parser.applyAsLong(range.group(2));
        long factor = range.group(3) == null ? 0 : Long.parseLong(range.group(3));
        if (first > last) {
            throw new IllegalArgumentException("a range goes from the smaller number to the larger");
        }
        if (range.group(3) != null && (factor < 2 || first == 0)) {
            throw new IllegalArgumentException("a range that multiplies starts above 0 and has a factor of 2 or more");
        }
        if (factor == 0 && last - first >= MOST_VALUES) {
            throw new IllegalArgumentException(
                    "this range has more than " + MOST_VALUES + " values; add x2 to double at each step");
        }
        List<Long> values = new ArrayList<>(List.of(first));
        while (factor == 0 ? values.getLast() < last : values.getLast() <= last / factor) {
            values.add(factor == 0 ? values.getLast() + 1 : values.getLast() * factor);
        }
        return List.copyOf(values);
    }
}
