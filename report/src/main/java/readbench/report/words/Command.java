package readbench.report.words;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.util.HexFormat;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import readbench.report.model.Results;
import readbench.report.model.Workload;
import readbench.report.text.Printable;

/** A {@code compare} command, printable as one line for a shell. */
public final class Command {
    /** The {@code --max-time} argument that overrides a limit from a config file or a journal. */
    public static final String NO_TIME_LIMIT = "--max-time=none";

    private static final Pattern PLAIN = Pattern.compile("[\\w@%+:,./-][\\w@%+:,./=-]*");

    private final List<String> arguments;

    public Command(List<String> arguments) {
        this.arguments = arguments;
    }

    public static String rerun(Results results) {
        return new Command(results.command()).toString();
    }

    /** Returns the command of {@code results} for {@code workload} alone, without the options that set its duration. */
    static Command createFollowUp(Results results, Workload workload) {
        Command command = new Command(results.command()).removeOption("--precision");
        if (!command.arguments.contains(NO_TIME_LIMIT)) {
            command = command.removeOption("--max-time");
        }
        return results.workloads().size() > 1 ? command.with("--only", workload.name()) : command;
    }

    /** Sets an option that takes a value, in place of any values that it had. */
    Command with(String option, String value) {
        return removeOption(option).addArgument(option + "=" + value);
    }

    /** Turning a switch off takes an explicit {@code false}, unless only this command can have turned it on. */
    Command withSwitch(String option, boolean enabled) {
        if (enabled) {
            return removeOption(option).addArgument(option);
        }
        boolean namesFile = arguments.stream()
                .anyMatch(argument -> argument.startsWith("--suite=") || argument.startsWith("--config="));
        return arguments.contains(option) && !namesFile ? removeOption(option) : with(option, "false");
    }

    private Command removeOption(String option) {
        return new Command(arguments.stream()
                .filter(argument -> !argument.equals(option) && !argument.startsWith(option + "="))
                .toList());
    }

    private Command addArgument(String argument) {
        return new Command(
                Stream.concat(arguments.stream(), Stream.of(argument)).toList());
    }

    /** @param launcher the shell text that starts Readbench */
    public String formatLine(String launcher) {
        return launcher
                + arguments.stream()
                        .map(argument -> " " + quoteArgument(argument))
                        .collect(joining());
    }

    @Override
    public String toString() {
        return formatLine("compare");
    }

    public static String quoteArgument(String argument) {
        if (!Printable.line(argument).equals(argument)) {
            return "$'" + HexFormat.of().withPrefix("\\x").formatHex(argument.getBytes(UTF_8)) + "'";
        }
        return PLAIN.matcher(argument).matches() ? argument : "'" + argument.replace("'", "'\\''") + "'";
    }
}
