package readbench.core.settings;

import java.nio.file.Path;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * One value of {@code --runtime}.
 *
 * @param base a kind, or a runtime that a config file defines
 */
public record RuntimeChoice(
        String name,
        String base,
        @Nullable Path executable,
        @Nullable String image) {
    private static final Pattern SYNTAX = Pattern.compile("(?:([^=@]+)=)?([^=@]+)(?:@(.+))?");
    private static final String DOCKER = "docker:";

    static RuntimeChoice parse(String text) {
        Matcher parts = SYNTAX.matcher(text);
        if (!parts.matches()) {
            throw new IllegalArgumentException("write KIND, NAME=KIND, NAME=KIND@PATH or NAME=KIND@docker:IMAGE");
        }
        String base = Spelling.normal(parts.group(2));
        String name = name(Objects.requireNonNullElse(parts.group(1), base));
        String at = parts.group(3);
        if (at != null && at.toLowerCase(Locale.ROOT).startsWith(DOCKER)) {
            if (at.length() == DOCKER.length()) {
                throw new IllegalArgumentException("name an image after docker:");
            }
            return new RuntimeChoice(name, base, null, at.substring(DOCKER.length()));
        }
        return new RuntimeChoice(name, base, at == null ? null : Options.path(at), null);
    }

    static String name(String typed) {
        String name = Spelling.normal(typed);
        if (!name.matches("[\\p{L}\\p{N}][\\p{L}\\p{N}.+-]*")) {
            throw new IllegalArgumentException(
                    "a runtime's name is letters, digits, '.', '+' and '-'; for an executable write KIND@PATH");
        }
        return name;
    }

    /** As it would be typed, with the executable shown as given. */
    String typed(Function<Path, String> shown) {
        return (name.equals(base) ? "" : name + "=")
                + base
                + (executable != null ? "@" + shown.apply(executable) : image != null ? "@" + DOCKER + image : "");
    }
}
