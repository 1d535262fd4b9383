package readbench.core.settings;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import readbench.core.runtime.Redaction;

/** The arguments that rerun a command, with placeholders for the user's paths and for values that may be secret. */
public final class Rerun {
    private static final Pattern BY_EXTENSION = Pattern.compile("!?(\\*\\*/)?\\*(\\.\\w+)*");

    private Rerun() {}

    static List<String> arguments(Settings typed, List<Option<?>> options) {
        return arguments(typed, options, _ -> true);
    }

    /** Returns the arguments exactly as typed, except {@code --out}. They may hold paths and secrets. */
    public static List<String> listVerbatimArguments(Settings typed) {
        return arguments(typed, Options.ALL, _ -> false);
    }

    /** Returns whether the shareable form of {@code option} has a placeholder. */
    public static boolean isRedacted(Settings typed, Option<?> option) {
        return arguments(typed, List.of(option)).stream().anyMatch(argument -> argument.contains("<"));
    }

    private static List<String> arguments(Settings typed, List<Option<?>> options, Predicate<Option<?>> hidden) {
        List<String> arguments = new ArrayList<>();
        for (Option<?> option : options) {
            Settings.Given given = typed.given().get(option.name());
            if (given != null && !option.equals(Options.OUT)) {
                (hidden.test(option) ? shareable(typed, option, given.texts()) : given.texts())
                        .forEach(text -> arguments.add("--" + option.name()
                                + (option.arity() == Option.Arity.SWITCH && text.equals("true") ? "" : "=" + text)));
            }
        }
        return arguments;
    }

    private static List<String> shareable(Settings typed, Option<?> option, List<String> texts) {
        if (Options.PATHS.contains(option)) {
            return texts.equals(List.of("-")) ? texts : List.of("<" + option.name() + ">");
        }
        if (option.equals(Options.SUITE)) {
            return texts.stream()
                    .map(text -> text.matches("[\\w,-]+") ? text : "<suite>")
                    .toList();
        }
        if (option.equals(Options.RUNTIME)) {
            return List.of(typed.all(Options.RUNTIME).stream()
                    .map(choice -> choice.typed(_ -> "<path>"))
                    .collect(Collectors.joining(",")));
        }
        if (option.equals(Options.GLOB) || option.equals(Options.EXCLUDE)) {
            return texts.stream()
                    .flatMap(text -> ValueLists.items(text).stream())
                    .map(pattern -> BY_EXTENSION.matcher(pattern).matches() ? pattern : "<pattern>")
                    .toList();
        }
        if (option.equals(Options.CODE)) {
            return typed.all(Options.CODE).stream()
                    .map(code -> code.typed("<" + (code.name() == null ? code.fileName() : "file") + ">"))
                    .toList();
        }
        if (option.equals(Options.CLASS_PATH)) {
            return typed.all(Options.CLASS_PATH).stream()
                    .map(entry -> entry.typed("<class-path>"))
                    .distinct()
                    .toList();
        }
        if (option.equals(Options.FLAG)) {
            return flags(typed.all(Options.FLAG));
        }
        return option.equals(Options.ENV)
                ? typed.all(Options.ENV).stream().map(Rerun::variable).toList()
                : texts;
    }

    /** A flag may be the value of the one before it, so each runtime's flags are taken together. */
    private static List<String> flags(List<RuntimeSetting> flags) {
        Map<String, List<String>> byRuntime = new LinkedHashMap<>();
        flags.forEach(flag ->
                byRuntime.computeIfAbsent(flag.prefix(), _ -> new ArrayList<>()).add(flag.value()));
        return byRuntime.entrySet().stream()
                .flatMap(own -> Redaction.PLAIN.flags(own.getValue()).stream().map(flag -> own.getKey() + flag))
                .toList();
    }

    private static String variable(RuntimeSetting variable) {
        String[] pair = variable.value().split("=", 2);
        return variable.prefix() + pair[0] + "=" + Redaction.PLAIN.variable(pair[0], pair[1]);
    }
}
