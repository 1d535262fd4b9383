package readbench.core.cli;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;
import picocli.CommandLine.UnmatchedArgumentException;
import readbench.core.UsageException;
import readbench.core.runtime.Language;
import readbench.core.settings.Option;
import readbench.core.settings.Options;
import readbench.core.settings.Settings;

/** Puts {@link Options} on a picocli command, and reads back what was typed for them. */
final class TypedOptions {
    private TypedOptions() {}

    static OptionSpec declare(Option<?> option, int order) {
        String fallback = option.fallback();
        boolean toggle = option.arity() == Option.Arity.SWITCH;
        String help = option.help()
                + (fallback == null || toggle || fallback.equals("0") ? "" : " Default: " + fallback + ".");
        OptionSpec.Builder builder = OptionSpec.builder("--" + option.name())
                .description(help.replace("%", "%%"))
                .order(order);
        if (toggle) {
            return builder.type(boolean.class).build();
        }
        return builder.paramLabel(option.label())
                .type(Options.PATHS.contains(option) ? File.class : String.class)
                .build();
    }

    static PositionalParamSpec bareFiles() {
        return PositionalParamSpec.builder()
                .paramLabel("FILE")
                .arity("0..*")
                .type(File[].class)
                .description("Your own code, as for --code.")
                .build();
    }

    /** @param bare the arguments with no option, which are code */
    static Settings read(CommandSpec command, List<String> bare) {
        Map<String, Settings.Given> given = new LinkedHashMap<>();
        for (Option<?> option : Options.ALL) {
            OptionSpec typed = command.commandLine().getParseResult().matchedOption("--" + option.name());
            List<String> texts = new ArrayList<>();
            if (typed != null) {
                texts.addAll(
                        option.arity() == Option.Arity.SWITCH
                                ? List.of(String.valueOf(typed.<Object>getValue()))
                                : typed.originalStringValues());
            }
            if (option.equals(Options.CODE)) {
                bare.forEach(word -> requireCode(command, word));
                texts.addAll(bare);
            }
            if (!texts.isEmpty()) {
                given.put(
                        option.name(),
                        new Settings.Given(
                                texts,
                                "--" + option.name(),
                                Path.of("").toAbsolutePath().toString(),
                                false));
            }
        }
        refuseExpandedPattern(command.commandLine().getParseResult().originalArgs(), bare);
        return Settings.checked(given);
    }

    /** A pattern that the shell expanded leaves its other matches as the next arguments, which must not run as code. */
    private static void refuseExpandedPattern(List<String> arguments, List<String> bare) {
        for (int index = 0; index + 2 < arguments.size(); index++) {
            String option = arguments.get(index);
            if (Stream.of(Options.GLOB, Options.EXCLUDE).anyMatch(each -> option.equalsIgnoreCase("--" + each.name()))
                    && new File(arguments.get(index + 1)).exists()
                    && bare.contains(arguments.get(index + 2))) {
                throw new UsageException("unexpected '" + arguments.get(index + 2) + "'; quote the pattern of " + option
                        + ", or give code before it");
            }
        }
    }

    private static void requireCode(CommandSpec command, String word) {
        if (Language.of(Path.of(word)).isEmpty()) {
            throw new UnmatchedArgumentException(command.commandLine(), List.of(word));
        }
    }
}
