package readbench.core.cli;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;
import readbench.core.Home;
import readbench.core.measure.Console;
import readbench.core.plan.Availability;
import readbench.core.protocol.StyleSupport;
import readbench.core.runtime.Kind;
import readbench.core.settings.Options;
import readbench.core.settings.Request;
import readbench.core.settings.Suite;

/** {@code compare list}. */
@Command(name = "list", description = "Show the runtimes, their styles and the built-in suites.")
final class ListCommand implements Callable<Integer> {
    @Mixin
    private Subcommand command = new Subcommand();

    @Spec
    void addOptions(CommandSpec spec) {
        Subcommand.share(spec, Options.CONFIG);
    }

    @Override
    public Integer call() throws IOException {
        List<String> lines = new ArrayList<>(List.of("Runtimes (--runtime) and their styles (--style)"));
        Map<List<String>, String> shown = new HashMap<>();
        RuntimeSearch.of(Home.current(), Request.knownRuntimes(command.settings(), command.console()::say), true)
                .forEach((runtime, found) -> {
                    String title = "  " + runtime.name()
                            + (Kind.DEFAULTS.contains(runtime.kind()) || runtime.named() ? "" : " (on request)") + ": ";
                    switch (found) {
                        case Availability.Missing missing -> lines.add(title + Console.oneLine(missing.reason()));
                        case Availability.Ready ready -> {
                            List<String> styles = ready.description().offers().stream()
                                    .map(ListCommand::line)
                                    .toList();
                            String same = shown.putIfAbsent(styles, runtime.name());
                            lines.add(title
                                    + ready.description().version()
                                    + (same == null ? "" : "; the same styles as " + same));
                            lines.addAll(same == null ? styles : List.of());
                        }
                    }
                });
        lines.add("\nSuites (--suite)");
        Suite.builtIn().forEach(suite -> lines.add("  %-18s %s".formatted(suite.name(), suite.about())));
        command.console().result(String.join("\n", lines));
        return 0;
    }

    private static String line(StyleSupport offer) {
        String remark = offer.unavailable() != null
                ? " (unavailable: " + offer.unavailable() + ")"
                : !offer.byDefault() ? " (on request)" : offer.style().tuned() ? " (tuned)" : "";
        return "    %-16s %s%s".formatted(offer.style().name(), offer.style().api(), remark);
    }
}
