package readbench.core.settings;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import readbench.core.UsageException;
import readbench.core.runtime.Code;
import readbench.core.runtime.Kind;
import readbench.core.runtime.RuntimeSpec;

/** Turns the runtimes that options choose and files define into what a launcher needs. */
final class Variants {
    static final List<Kind> KINDS =
            Stream.of(Kind.values()).filter(kind -> kind != Kind.CUSTOM).toList();

    private Variants() {}

    /** The {@code [runtimes.NAME]} tables. */
    static Map<String, RuntimeSpec> defined(Table runtimes) {
        Map<String, RuntimeSpec> defined = new LinkedHashMap<>();
        for (String name : runtimes.entries().keySet()) {
            try {
                defined.put(
                        RuntimeChoice.name(name),
                        defined(name, runtimes.table(name).orElseThrow()));
            } catch (IllegalArgumentException wrong) {
                throw runtimes.mistake(name, String.valueOf(wrong.getMessage()));
            }
        }
        return defined;
    }

    private static RuntimeSpec defined(String name, Table table) {
        table.allowing(List.of(), "kind", "path", "image", "flags", "env", "open-files", "command");
        // A word of the command that names a file beside the config file is that file, from any working directory.
        List<String> command = table.texts("command").stream()
                .map(word -> {
                    Path file = table.folder().resolve(Options.path(word));
                    return Files.isRegularFile(file) ? file.toString() : word;
                })
                .toList();
        Kind kind = !command.isEmpty()
                ? Kind.CUSTOM
                : table.parsed("kind", text -> Spelling.choice(text, KINDS))
                        .or(() -> kind(name))
                        .orElseThrow(() -> table.mistake(
                                "kind", "it is missing; name a kind such as \"node\", or give a command"));
        if (table.text("path").isPresent() && table.text("image").isPresent()) {
            throw table.mistake("image", "give a path or an image, not both");
        }
        Map<String, String> env = table.verbatim("env");
        env.keySet().forEach(variable -> RuntimeSetting.variable(variable + "="));
        return new RuntimeSpec(
                name,
                kind,
                table.parsed("path", Options::path).map(table.folder()::resolve).orElse(null),
                table.text("image").orElse(null),
                table.texts("flags"),
                env,
                table.parsed("open-files", RuntimeSetting::openFiles).orElse(null),
                command,
                true);
    }

    /**
     * With no {@code --runtime}: the usual four and those that the user's files define, as far as they run any code
     * that was given. Code that no chosen runtime runs adds its language's usual one.
     */
    static List<RuntimeSpec> chosen(Settings settings, Map<String, RuntimeSpec> defined, List<Code> code) {
        List<RuntimeChoice> choices = settings.has(Options.RUNTIME)
                ? settings.all(Options.RUNTIME)
                : Stream.concat(
                                Kind.DEFAULTS.stream().map(Kind::word).filter(_ -> code.isEmpty()),
                                defined.keySet().stream())
                        .distinct()
                        .map(RuntimeChoice::parse)
                        .toList();
        List<RuntimeSpec> runtimes = new ArrayList<>();
        choices.stream()
                .map(choice -> resolve(choice, settings, defined))
                .filter(runtime -> settings.has(Options.RUNTIME)
                        || code.isEmpty()
                        || code.stream().anyMatch(each -> each.language().runsOn(runtime.kind())))
                .forEach(runtimes::add);
        for (Code each : code) {
            Kind usual = each.language().usualKind();
            if (runtimes.stream()
                    .noneMatch(runtime -> settings.has(Options.RUNTIME)
                            ? each.language().runsOn(runtime.kind())
                            : runtime.name().equals(usual.word()))) {
                runtimes.add(resolve(RuntimeChoice.parse(usual.word()), settings, defined));
            }
        }
        return runtimes;
    }

    private static RuntimeSpec resolve(RuntimeChoice choice, Settings settings, Map<String, RuntimeSpec> defined) {
        RuntimeSpec base = Optional.ofNullable(defined.get(choice.base()))
                .or(() -> kind(choice.base()).map(RuntimeSpec::of))
                .orElseThrow(() -> new UsageException(settings.origin(Options.RUNTIME) + " " + choice.base()
                        + ": unknown runtime; "
                        + Spelling.advice(
                                choice.base(),
                                Stream.concat(KINDS.stream().map(Kind::word), defined.keySet().stream())
                                        .distinct()
                                        .toList())));
        String name = choice.name();
        Map<String, String> env = new TreeMap<>(base.env());
        tweaks(settings, Options.ENV, name).map(text -> text.split("=", 2)).forEach(pair -> env.put(pair[0], pair[1]));
        boolean placed = choice.executable() != null || choice.image() != null;
        Path executable = choice.executable() != null
                ? settings.resolve(Options.RUNTIME, choice.executable())
                : placed ? null : base.executable();
        return new RuntimeSpec(
                name,
                base.kind(),
                executable,
                placed ? choice.image() : base.image(),
                Stream.concat(base.flags().stream(), tweaks(settings, Options.FLAG, name))
                        .toList(),
                env,
                tweaks(settings, Options.OPEN_FILES, name)
                        .map(Integer::valueOf)
                        .reduce((_, last) -> last)
                        .orElse(base.openFiles()),
                base.command(),
                base.named()
                        || settings.fromUser(Options.RUNTIME)
                        || (settings.has(Options.CODE) && !settings.has(Options.RUNTIME))
                        || singledOut(settings, name));
    }

    private static boolean singledOut(Settings settings, String name) {
        return settings.all(Options.BASELINE).contains(name)
                || Stream.of(Options.ENV, Options.FLAG, Options.OPEN_FILES)
                        .flatMap(option -> settings.all(option).stream())
                        .anyMatch(tweak -> name.equals(tweak.runtime()));
    }

    private static Stream<String> tweaks(Settings settings, Option<RuntimeSetting> option, String name) {
        return settings.all(option).stream().filter(tweak -> tweak.isFor(name)).map(RuntimeSetting::value);
    }

    static Optional<Kind> kind(String word) {
        return KINDS.stream().filter(kind -> kind.word().equals(word)).findFirst();
    }
}
