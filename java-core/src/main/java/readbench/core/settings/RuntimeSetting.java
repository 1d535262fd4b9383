package readbench.core.settings;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * One value of {@code --env}, {@code --flag} or {@code --open-files}.
 *
 * @param runtime the runtime that it is for; null for all
 */
public record RuntimeSetting(@Nullable String runtime, String value) {
    private static final Pattern SYNTAX = Pattern.compile("(?:([^:=-][^:=]*):)?(.*)", Pattern.DOTALL);

    static RuntimeSetting variable(String text) {
        RuntimeSetting tweak = split(text);
        if (!tweak.value.matches("(?s)[A-Za-z_]\\w*=.*")) {
            throw new IllegalArgumentException("write VAR=VALUE or NAME:VAR=VALUE");
        }
        return tweak;
    }

    static RuntimeSetting flag(String text) {
        RuntimeSetting tweak = split(text);
        if (tweak.runtime == null || tweak.value.isBlank()) {
            throw new IllegalArgumentException("name its runtime first, as in node:--jitless");
        }
        return tweak;
    }

    static RuntimeSetting limit(String text) {
        RuntimeSetting tweak = split(text);
        return new RuntimeSetting(tweak.runtime, Integer.toString(openFiles(tweak.value)));
    }

    static int openFiles(String text) {
        return (int) Options.within(Quantities.count(text), 32, Integer.MAX_VALUE);
    }

    /** What is typed before the value. */
    String prefix() {
        return runtime == null ? "" : runtime + ":";
    }

    boolean isFor(String name) {
        return runtime == null || runtime.equals(name);
    }

    private static RuntimeSetting split(String text) {
        Matcher parts = SYNTAX.matcher(text);
        return parts.matches() && parts.group(1) != null
                ? new RuntimeSetting(RuntimeChoice.name(parts.group(1)), parts.group(2))
                : new RuntimeSetting(null, text);
    }
}
