package readbench.core.settings;

import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import readbench.report.model.Word;

/**
 * A setting, under the same name on the command line and in TOML.
 *
 * @param fallback the default, as it would be typed
 * @param parser turns one typed text into its values; its IllegalArgumentException names the fix
 */
public record Option<T>(
        String name,
        Arity arity,
        String label,
        @Nullable String fallback,
        Function<String, List<T>> parser,
        String help) {

    /** How many values an option takes. */
    public enum Arity {
        SWITCH,
        ONE,
        /** Repeats are dropped. */
        MANY,
        /** Order and repeats matter. */
        SEQUENCE
    }

    static <T> Option<T> one(
            String name, String label, @Nullable String fallback, Function<String, T> parser, String help) {
        return new Option<>(name, Arity.ONE, label, fallback, text -> List.of(parser.apply(text)), help);
    }

    static <T> Option<T> many(
            String name, String label, @Nullable String fallback, Function<String, List<T>> parser, String help) {
        return new Option<>(name, Arity.MANY, label, fallback, parser, help);
    }

    static <T> Option<T> sequence(String name, String label, Function<String, List<T>> parser, String help) {
        return new Option<>(name, Arity.SEQUENCE, label, null, parser, help);
    }

    static <T extends Word> Option<T> choice(String name, @Nullable String fallback, T[] choices, String help) {
        return one(
                name, name.toUpperCase(Locale.ROOT), fallback, text -> Spelling.choice(text, List.of(choices)), help);
    }

    static Option<Boolean> toggle(String name, String help) {
        return new Option<>(
                name,
                Arity.SWITCH,
                "",
                "false",
                text -> switch (Spelling.normal(text)) {
                    case "true", "yes", "on" -> List.of(true);
                    case "false", "no", "off" -> List.of(false);
                    default -> throw new IllegalArgumentException("write true or false");
                },
                help);
    }
}
