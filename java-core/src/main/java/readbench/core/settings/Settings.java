package readbench.core.settings;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import readbench.core.UsageException;
import readbench.report.model.Rules;

/** Options as they were typed, by name. They stay text so that a resumed command reads them again the same way. */
public record Settings(Map<String, Given> given) {
    public static final Settings NONE = new Settings(Map.of());

    /**
     * What was typed for one option.
     *
     * @param origin names it in a message, such as {@code --files} or {@code compare.toml: files}
     * @param folder what its relative paths start from
     * @param builtIn whether it came from one of our suites, not from the user
     */
    public record Given(List<String> texts, String origin, String folder, boolean builtIn) {}

    /** Refuses any value that does not parse, and options that exclude each other. */
    public static Settings checked(Map<String, Given> given) {
        Settings settings = new Settings(given);
        for (Option<?> option : Options.ALL) {
            boolean single = option.arity() == Option.Arity.ONE || option.arity() == Option.Arity.SWITCH;
            if (settings.has(option)
                    && (settings.all(option).size() > 1
                            || Objects.requireNonNull(given.get(option.name()))
                                    .texts()
                                    .isEmpty())
                    && single) {
                throw new UsageException(settings.origin(option) + " takes one value");
            }
        }
        List<String> sources = Stream.concat(
                        Options.USER_FILES.stream().filter(settings::has),
                        Options.GENERATED.stream().filter(settings::has).limit(1))
                .map(settings::origin)
                .toList();
        if (sources.size() > 1) {
            throw new UsageException(sources.get(0) + " and " + sources.get(1)
                    + " each say which files to use; give one of them (--sample takes some of your own)");
        }
        return settings;
    }

    public boolean has(Option<?> option) {
        return given.containsKey(option.name());
    }

    /** Its values, in order, or its default. */
    public <T> List<T> all(Option<T> option) {
        Given typed = given.get(option.name());
        if (typed == null) {
            return option.fallback() == null ? List.of() : option.parser().apply(option.fallback());
        }
        List<T> values = new ArrayList<>();
        for (String text : typed.texts()) {
            try {
                values.addAll(option.parser().apply(text));
            } catch (IllegalArgumentException mistake) {
                throw new UsageException(typed.origin() + " " + text + ": " + mistake.getMessage(), mistake);
            }
        }
        return option.arity() == Option.Arity.SEQUENCE
                ? values
                : values.stream().distinct().toList();
    }

    public <T> Optional<T> find(Option<T> option) {
        return all(option).stream().findFirst();
    }

    /** For an option that has a default. */
    public <T> T get(Option<T> option) {
        return find(option).orElseThrow();
    }

    public Optional<Path> path(Option<Path> option) {
        return find(option).map(path -> resolve(option, path));
    }

    /** A path in a config file starts from that file's folder. */
    Path resolve(Option<?> option, Path path) {
        return Path.of(Objects.requireNonNull(given.get(option.name())).folder())
                .resolve(path);
    }

    /** Returns the settings that came from the command line, not from a file. */
    public Settings selectTyped() {
        Map<String, Given> typed = new LinkedHashMap<>(given);
        typed.entrySet().removeIf(entry -> !entry.getValue().origin().equals("--" + entry.getKey()));
        return new Settings(typed);
    }

    public Settings filterOptions(Predicate<Option<?>> isKept) {
        Map<String, Given> kept = new LinkedHashMap<>(given);
        Options.ALL.stream().filter(isKept.negate()).map(Option::name).forEach(kept::remove);
        return new Settings(kept);
    }

    public boolean fromUser(Option<?> option) {
        Given typed = given.get(option.name());
        return typed != null && !typed.builtIn();
    }

    public String origin(Option<?> option) {
        Given typed = given.get(option.name());
        return typed == null ? "--" + option.name() : typed.origin();
    }

    /** These settings where they are given, and else the base's. A choice of files replaces the base's choice. */
    public Settings over(Settings base) {
        Map<String, Given> merged = new LinkedHashMap<>(base.given);
        if (Options.USER_FILES.stream().anyMatch(this::has)) {
            Stream.concat(Options.GENERATED.stream(), Options.USER_FILES.stream())
                    .map(Option::name)
                    .forEach(merged::remove);
        } else if (Options.GENERATED.stream().anyMatch(this::has)
                && Options.USER_FILES.stream().anyMatch(base::has)) {
            Stream.of(Options.DIR, Options.FILES_FROM, Options.GLOB, Options.EXCLUDE, Options.SAMPLE)
                    .map(Option::name)
                    .forEach(merged::remove);
        }
        merged.putAll(given);
        return new Settings(merged);
    }

    public Rules rules() {
        if (get(Options.FAIL_IF_INCONCLUSIVE) && !has(Options.FAIL_IF_SLOWER)) {
            throw new UsageException(
                    origin(Options.FAIL_IF_INCONCLUSIVE) + " needs a threshold; add --fail-if-slower 5%");
        }
        return new Rules(
                find(Options.BASELINE).orElse(null),
                get(Options.MARGIN),
                find(Options.FAIL_IF_SLOWER).orElse(null),
                get(Options.FAIL_IF_INCONCLUSIVE));
    }
}
