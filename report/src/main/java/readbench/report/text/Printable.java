package readbench.report.text;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Keeps the user's text on one line and free of terminal control sequences. */
public final class Printable {
    /** Control characters, line and paragraph separators, and the marks that reorder text. */
    private static final Pattern UNSAFE = Pattern.compile("[\\p{Cc}\\p{Zl}\\p{Zp}\\u202A-\\u202E\\u2066-\\u2069]");

    private Printable() {}

    /** The text with each unsafe character written as its escape. */
    public static String line(String text) {
        return UNSAFE.matcher(text)
                .replaceAll(
                        found -> Matcher.quoteReplacement(escape(found.group().charAt(0))));
    }

    public static String text(List<String> lines) {
        return lines.stream().map(Printable::line).collect(joining("\n")).stripTrailing() + "\n";
    }

    private static String escape(char unsafe) {
        return switch (unsafe) {
            case '\n' -> "\\n";
            case '\r' -> "\\r";
            case '\t' -> "\\t";
            default -> String.format(Locale.ROOT, "\\u%04x", (int) unsafe);
        };
    }
}
