package readbench.core.settings;

import java.nio.file.Path;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import readbench.core.runtime.RuntimeSpec;

/**
 * Limits a config file that was only found in the working directory. It may be someone else's, so it chooses no
 * program, flag, variable or place to write.
 */
final class FoundConfig {
    static final Path FILE = Path.of("compare.toml");

    private static final List<Option<?>> FORBIDDEN = List.of(
            Options.CODE,
            Options.CLASS_PATH,
            Options.ENV,
            Options.FLAG,
            Options.OUT,
            Options.DATA_DIR,
            Options.DRY_RUN);

    private final Set<String> typedRuntimes = new HashSet<>();
    private final Set<String> droppedRuntimes = new HashSet<>();
    private final Set<String> leftOut = new LinkedHashSet<>();
    private final Settings typed;

    FoundConfig(Settings typed) {
        this.typed = typed;
        typed.all(Options.RUNTIME).forEach(choice -> typedRuntimes.add(choice.base()));

        Variants.KINDS.forEach(kind -> typedRuntimes.remove(kind.word()));
    }

    /** The found file, or a suite that it names, without what it may not choose. */
    Suite limit(Suite suite) {
        Map<String, RuntimeSpec> runtimes = new LinkedHashMap<>();
        suite.runtimes().forEach((name, runtime) -> {
            if (typedRuntimes.contains(name) || isPlain(runtime)) {
                runtimes.put(name, runtime);
            } else {
                droppedRuntimes.add(name);
                leftOut.add("the runtime " + name);
            }
        });
        List<Suite.Part> parts = suite.parts().stream()
                .map(part -> new Suite.Part(
                        part.suite(),
                        part.name(),
                        limit(part.settings()),
                        part.notes(),
                        limit(part.fullSize()),
                        part.scaleNotes()))
                .toList();
        return new Suite(suite.name(), suite.about(), limit(suite.settings()), parts, runtimes, suite.claims());
    }

    /** What was left out and how to allow it; empty when nothing was. */
    Optional<String> notice() {
        return leftOut.isEmpty()
                ? Optional.empty()
                : Optional.of("Left out of " + FILE + ": " + String.join(", ", leftOut)
                        + ". A file that was only found chooses no program, flag, variable or place to write;"
                        + " if you trust it, add --config " + FILE);
    }

    private Settings limit(Settings settings) {
        Map<String, Settings.Given> given = new LinkedHashMap<>(settings.given());
        for (Option<?> option : FORBIDDEN) {
            if (settings.fromUser(option)) {
                given.remove(option.name());
                if (!typed.has(option)) {
                    leftOut.add(option.name());
                }
            }
        }
        given.computeIfPresent(Options.RUNTIME.name(), (_, choices) -> {
            List<String> allowed = settings.all(Options.RUNTIME).stream()
                    .filter(this::allows)
                    .map(choice -> choice.typed(Path::toString))
                    .toList();
            return allowed.isEmpty()
                    ? null
                    : new Settings.Given(allowed, choices.origin(), choices.folder(), choices.builtIn());
        });
        return new Settings(given);
    }

    private boolean allows(RuntimeChoice choice) {
        boolean placed = choice.executable() != null || choice.image() != null;
        if (placed && !typed.has(Options.RUNTIME)) {
            leftOut.add("the runtime " + choice.name());
        }
        return !placed
                && (!droppedRuntimes.contains(choice.base())
                        || Variants.kind(choice.base()).isPresent());
    }

    private static boolean isPlain(RuntimeSpec runtime) {
        return Variants.kind(runtime.name()).orElse(runtime.kind()) == runtime.kind()
                && runtime.executable() == null
                && runtime.image() == null
                && runtime.command().isEmpty()
                && runtime.flags().isEmpty()
                && runtime.env().isEmpty();
    }
}
