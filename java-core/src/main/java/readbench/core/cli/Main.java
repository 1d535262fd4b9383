package readbench.core.cli;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Locale;
import java.util.Objects;
import picocli.CommandLine;
import readbench.core.Causes;
import readbench.core.UsageException;
import readbench.core.measure.Console;
import readbench.core.settings.Spelling;
import readbench.report.store.BadResultsException;

/** Starts the command line, and turns every expected failure into one line and an exit status. */
public final class Main {
    private static final int FAILED = 1;
    private static final int BAD_USAGE = 2;

    private Main() {}

    public static void main(String[] arguments) {
        Locale.setDefault(Locale.ROOT);
        // System.out would swallow a failed write.
        PrintWriter out = new PrintWriter(new FileOutputStream(FileDescriptor.out), false, StandardCharsets.UTF_8);
        CommandLine command = commandLine(new CompareCommand()).setOut(out);
        int status;
        try {
            status = command.execute(arguments);
        } catch (OutOfMemoryError full) {
            status = complain(
                    command,
                    "this input needs more than the " + (Runtime.getRuntime().maxMemory() >> 20)
                            + " MiB of heap that Readbench has here; use a smaller one, or a machine with more memory",
                    FAILED);
        }
        if (out.checkError()) {
            status =
                    complain(command, "cannot write to standard output; is the disk full, or the pipe closed?", FAILED);
        }
        System.exit(status);
    }

    static CommandLine commandLine(CompareCommand compare) {
        return new CommandLine(compare)
                .setOptionsCaseInsensitive(true)
                .setSubcommandsCaseInsensitive(true)
                .setExpandAtFiles(false)
                .setAllowSubcommandsAsOptionParameters(true)
                .setOverwrittenOptionsAllowed(true)
                .setUsageHelpWidth(110)
                .setUsageHelpLongOptionsMaxWidth(30)
                .setParameterExceptionHandler(
                        (mistake, _) -> complain(mistake.getCommandLine(), explain(mistake), BAD_USAGE))
                .setExecutionExceptionHandler((failure, command, _) -> switch (failure) {
                    case UsageException _, BadResultsException _ ->
                        complain(command, String.valueOf(failure.getMessage()), BAD_USAGE);
                    case IOException io -> complain(command, Causes.of(io), FAILED);
                    case UncheckedIOException io ->
                        complain(command, Causes.of(Objects.requireNonNull(io.getCause())), FAILED);
                    default -> throw failure;
                });
    }

    static Console console(CommandLine command) {
        return new Console(
                command.getOut(),
                command.getErr(),
                Boolean.getBoolean("readbench.terminal"),
                Boolean.getBoolean("readbench.colour"));
    }

    private static int complain(CommandLine command, String message, int status) {
        console(command).say("compare: " + message);
        return status;
    }

    private static String explain(CommandLine.ParameterException mistake) {
        CommandLine.Model.CommandSpec command = mistake.getCommandLine().getCommandSpec();
        if (!(mistake instanceof CommandLine.UnmatchedArgumentException unmatched)
                || unmatched.getUnmatched().isEmpty()) {
            return mistake.getMessage() + "; see " + command.qualifiedName() + " --help";
        }
        String word = unmatched.getUnmatched().getFirst();
        if (word.startsWith("-")) {
            String name = word.replaceFirst("(?s)=.*", "");
            return "unknown option " + name + "; "
                    + Spelling.advice(
                            name,
                            command.options().stream()
                                    .map(option -> option.longestName())
                                    .toList());
        }
        String advice = Spelling.advice(word, command.subcommands().keySet());
        return "unexpected '" + word + "'; "
                + (advice.endsWith("?")
                        ? advice
                        : "code is a JavaScript, TypeScript, Java or Go file; give a folder with --dir, and quote a value that has spaces or wildcards");
    }
}
