package readbench.core.cli;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.IVersionProvider;
import picocli.CommandLine.Model.ArgGroupSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;
import readbench.core.Home;
import readbench.core.measure.Console;
import readbench.core.measure.Environment;
import readbench.core.measure.Measurement;
import readbench.core.measure.SystemEnvironment;
import readbench.core.settings.Option;
import readbench.core.settings.Options;
import readbench.core.settings.Settings;

/** {@code compare [OPTIONS]}: measure, print a summary, write the report. */
@Command(
        name = "compare",
        mixinStandardHelpOptions = true,
        versionProvider = CompareCommand.Version.class,
        sortOptions = false,
        customSynopsis = {"compare [OPTIONS] [FILE...]", "       compare COMMAND [--help]"},
        description =
                "Times reading the same files in Java, GraalJS, Node and Go, checks every answer, and writes one HTML report. List options repeat or take commas.%n",
        subcommands = {
            ListCommand.class,
            CodeCommand.class,
            DoctorCommand.class,
            ReportCommand.class,
            DiffCommand.class,
            CheckRunnerCommand.class
        },
        commandListHeading = "%nCommands:%n",
        footerHeading = "%nExamples:%n",
        footer = {
            "  compare --runs=5",
            "  compare before.js after.js --dir node_modules",
            "  compare --quick --dir node_modules --glob '*.json' --op json",
            "  compare --runtime node --style await --concurrency 1..256x2",
            "  compare --runtime old=node@/opt/node20/bin/node --runtime new=node --baseline old --fail-if-slower 5%%",
            "%nExit status: 0 measured; 1 a gate failed, an answer was wrong or nothing was measured; 2 bad usage; 130 interrupted."
        })
public final class CompareCommand implements Callable<Integer> {
    private CommandSpec spec = CommandSpec.create();

    private final Environment environment;

    public CompareCommand() {
        this(new SystemEnvironment(Home.current()));
    }

    CompareCommand(Environment environment) {
        this.environment = environment;
    }

    static final class Version implements IVersionProvider {
        @Override
        public String[] getVersion() {
            return new String[] {"Readbench " + Home.version()};
        }
    }

    @Spec
    void addOptions(CommandSpec command) {
        spec = command;
        command.addPositional(TypedOptions.bareFiles());
        int order = 0;
        for (Map.Entry<String, List<Option<?>>> section : Options.SECTIONS) {
            ArgGroupSpec.Builder group = ArgGroupSpec.builder()
                    .validate(false)
                    .heading("%n" + section.getKey() + ":%n")
                    .order(order);
            for (Option<?> option : section.getValue()) {
                group.addArg(TypedOptions.declare(option, order++));
            }
            command.addArgGroup(group.build());
        }
    }

    @Override
    public Integer call() throws IOException {
        Settings typed =
                TypedOptions.read(spec, spec.positionalParameters().getFirst().originalStringValues());
        Console console = Main.console(spec.commandLine());
        return typed.get(Options.RESUME)
                ? Measurement.resume(environment, typed, console)
                : Measurement.start(environment, typed, console);
    }
}
