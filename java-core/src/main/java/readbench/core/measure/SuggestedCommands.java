package readbench.core.measure;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import readbench.core.UsageException;
import readbench.core.settings.Option;
import readbench.core.settings.Options;
import readbench.core.settings.Request;
import readbench.core.settings.Rerun;
import readbench.core.settings.Settings;
import readbench.core.store.Journal;
import readbench.report.words.Command;

/**
 * Builds the commands that the terminal suggests, so that they run as pasted. A terminal may be a public CI log, so
 * possible secrets stay in the private journal, where {@code --inherit} finds them. So does a piped list of files.
 */
record SuggestedCommands(Request request, Path outputDirectory) {
    private static final List<Option<?>> SECRET_OPTIONS = List.of(Options.ENV, Options.FLAG);

    /** Reads a request, with the values that its {@code --inherit} refers to. */
    static Request readRequest(Settings typed, Consumer<String> printNotice) throws IOException {
        Path directory = typed.path(Options.INHERIT).orElse(null);
        if (directory == null) {
            return Request.of(typed, System.in, printNotice);
        }
        Request recorded;
        try {
            recorded = Journal.read(directory).plan().request();
        } catch (UsageException e) {
            throw new UsageException(
                    "--inherit " + directory
                            + ": it holds no readable plan; give the --out folder of an earlier command",
                    e);
        }
        Settings inherited = recorded.settings().selectTyped().filterOptions(SECRET_OPTIONS::contains);
        List<String> fileList = recorded.experiments().getFirst().listed();
        return Request.of(
                typed.filterOptions(option -> !option.equals(Options.INHERIT)).over(inherited),
                fileList.isEmpty()
                        ? System.in
                        : new ByteArrayInputStream(
                                (String.join("\0", fileList) + "\0").getBytes(StandardCharsets.UTF_8)),
                printNotice);
    }

    /** Returns the shell text that starts Readbench in the request's working directory. */
    String formatLauncher() {
        Path workingDirectory = request.workingFolder();
        if (workingDirectory.equals(Path.of("").toAbsolutePath())) {
            return Command.quoteArgument(getExecutable());
        }
        String executable = getExecutable().contains("/")
                ? Path.of(getExecutable()).toAbsolutePath().toString()
                : getExecutable();
        return "cd " + Command.quoteArgument(workingDirectory.toString()) + " && " + Command.quoteArgument(executable);
    }

    /** Returns the arguments that repeat the request in a new output directory, with no time limit. */
    List<String> listRerunArguments() {
        Settings typed = request.settings().selectTyped();
        List<Option<?>> inherited = new ArrayList<>(SECRET_OPTIONS);
        inherited.removeIf(option -> !Rerun.isRedacted(typed, option));
        boolean isListPiped = typed.find(Options.FILES_FROM)
                .filter(path -> path.toString().equals("-")
                        || !Files.isRegularFile(typed.path(Options.FILES_FROM).orElseThrow()))
                .isPresent();
        if (isListPiped) {
            inherited.add(Options.FILES_FROM);
        }
        List<String> arguments =
                new ArrayList<>(Rerun.listVerbatimArguments(typed.filterOptions(option -> !inherited.contains(option)
                        && !List.of(Options.MAX_TIME, Options.RESUME).contains(option))));
        if (isListPiped) {
            arguments.add("--files-from=-");
        }
        if (!inherited.isEmpty()) {
            arguments.add("--inherit=" + outputDirectory);
        }
        // A config file or suite would set these two again.

        if (request.settings().has(Options.MAX_TIME)) {
            arguments.add(Command.NO_TIME_LIMIT);
        }
        if (request.settings().has(Options.OUT) && (!typed.has(Options.OUT) || typed.has(Options.CONFIG))) {
            arguments.add("--out=" + findUnusedDirectory());
        }
        return arguments;
    }

    /** The recorded time limit may be too short for even one round, so the command lifts it. */
    String formatResumeCommand() {
        List<String> arguments = new ArrayList<>(List.of("--resume", "--out", outputDirectory.toString()));
        if (request.settings().has(Options.MAX_TIME)) {
            arguments.add(Command.NO_TIME_LIMIT);
        }
        return new Command(arguments).formatLine(Command.quoteArgument(getExecutable()));
    }

    /** The launcher script passes the name that it was started by. */
    private static String getExecutable() {
        return System.getProperty("readbench.command", "compare");
    }

    private Path findUnusedDirectory() {
        Path directory = outputDirectory;
        for (int suffix = 2; Files.exists(directory); suffix++) {
            directory = Path.of(outputDirectory + "-" + suffix);
        }
        return directory;
    }
}
