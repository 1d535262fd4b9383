package readbench.core.cli;

import java.util.List;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import readbench.core.measure.Console;
import readbench.core.settings.Option;
import readbench.core.settings.Settings;

/** What every subcommand mixes in: its help, its output, and any options that it shares with measuring. */
final class Subcommand {
    @CommandLine.Spec(CommandLine.Spec.Target.MIXEE)
    private CommandSpec spec = CommandSpec.create();

    @CommandLine.Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Show this help.")
    boolean help;

    static void share(CommandSpec command, Option<?>... options) {
        Stream.of(options).forEach(option -> command.addOption(TypedOptions.declare(option, -1)));
    }

    Settings settings() {
        return TypedOptions.read(spec, List.of());
    }

    Console console() {
        return Main.console(spec.commandLine());
    }
}
