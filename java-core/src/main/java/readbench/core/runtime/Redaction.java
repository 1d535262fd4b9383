package readbench.core.runtime;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Flags and variables as they may be shared. A value is hidden unless it is known to be harmless. */
public final class Redaction {
    /** For a command that the reader completes. */
    public static final Redaction PLAIN = new Redaction(_ -> "");

    private static final Pattern NUMBER_OR_SWITCH =
            Pattern.compile("(?i)|-?\\d{1,10}(\\.\\d{1,6})?([kmgt]i?b?|m?s|%)?|true|false|on|off|yes|no|auto");
    private static final Pattern SECRET_NAME = Pattern.compile(
            "(?i)token|secret|passw|passphrase|credential|auth|(?<![a-z])(api)?(key|pin|pass|pwd|otp)(?![a-z])");
    private static final Pattern FLAG = Pattern.compile(
            "(--[a-zA-Z][\\w.-]*|-XX:[+-]?\\w+|-D[\\w.-]+|-X[a-z]+(?:\\d+[kmgKMG]?)?|-[a-z]+|-[A-Z])(?:([=:])(.*))?",
            Pattern.DOTALL);
    private static final Pattern PATH = Pattern.compile("(?s)(~|\\.{1,2})?/.*|file:.*");
    private static final Pattern TUNING_VALUE = Pattern.compile("[\\w.,:=+-]+");

    private final UnaryOperator<String> suffix;

    private Redaction(UnaryOperator<String> suffix) {
        this.suffix = suffix;
    }

    /** Placeholders that differ when the values do. */
    public static Redaction keyed(UserKey key) {
        return new Redaction(value -> ":" + key.digest(value));
    }

    /** A word that is no flag is taken as the value of the one before it. */
    public List<String> flags(List<String> words) {
        List<String> shown = new ArrayList<>();
        String previous = "";
        for (String word : words) {
            Matcher flag = FLAG.matcher(word);
            boolean isValue = !flag.matches() || SECRET_NAME.matcher(previous).find();
            if (isValue) {
                shown.add(value(previous, word));
            } else if (flag.group(2) == null) {
                shown.add(word);
            } else {
                String name = flag.group(1);
                shown.add(name
                        + flag.group(2)
                        + (name.endsWith("flags") ? flagText(flag.group(3)) : value(name, flag.group(3))));
            }
            previous = !isValue && flag.group(2) == null ? word : "";
        }
        return shown;
    }

    public String variable(String name, String value) {
        if (TuningVariables.holdsFlags(name)) {
            return flagText(value);
        }
        return TuningVariables.tunes(name) && TUNING_VALUE.matcher(value).matches() ? value : value(name, value);
    }

    /** Quotes keep a value's words together, so that none of them is taken for a flag. */
    private String flagText(String text) {
        return String.join(
                " ",
                flags(Pattern.compile("(?:[^\\s\"']++|\"[^\"]*+\"?|'[^']*+'?)++")
                        .matcher(text)
                        .results()
                        .map(MatchResult::group)
                        .toList()));
    }

    private String value(String name, String value) {
        if (NUMBER_OR_SWITCH.matcher(value).matches()
                && !SECRET_NAME.matcher(name).find()) {
            return value;
        }
        return (PATH.matcher(value).matches() ? "<path" : "<hidden") + suffix.apply(value) + ">";
    }
}
