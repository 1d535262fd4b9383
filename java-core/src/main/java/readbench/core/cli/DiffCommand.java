package readbench.core.cli;

import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import readbench.core.settings.Options;
import readbench.core.settings.Settings;
import readbench.core.settings.Spelling;
import readbench.report.store.ResultsFile;
import readbench.report.words.Diff;

/** {@code compare diff}. */
@Command(name = "diff", description = "Compare two stored results, and show what differs between their set-ups.")
final class DiffCommand implements Callable<Integer> {
    @Mixin
    private Subcommand command = new Subcommand();

    @Parameters(index = "0", paramLabel = "OLD", description = "A results.json, or its folder.")
    private String old = "";

    @Parameters(index = "1", paramLabel = "NEW", description = "Another.")
    private String now = "";

    @CommandLine.Option(
            names = "--control",
            paramLabel = "RUNTIME",
            description =
                    "An unchanged runtime to normalise by. A host's speed drifts, so verdicts and gates need one.")
    private @Nullable String control;

    @Spec
    void addOptions(CommandSpec spec) {
        Subcommand.share(spec, Options.METRIC, Options.MARGIN, Options.FAIL_IF_SLOWER, Options.FAIL_IF_INCONCLUSIVE);
    }

    @Override
    public Integer call() {
        Settings settings = command.settings();
        Diff.Printed outcome = Diff.of(
                ResultsFile.read(Options.path(old)),
                ResultsFile.read(Options.path(now)),
                control == null ? null : Spelling.normal(control),
                settings.rules(),
                settings.all(Options.METRIC));
        command.console().result(outcome.text());
        return outcome.passed() ? 0 : 1;
    }
}
