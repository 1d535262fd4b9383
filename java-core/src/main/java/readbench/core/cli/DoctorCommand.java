package readbench.core.cli;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;
import readbench.core.Home;
import readbench.core.docker.DockerLauncher;
import readbench.core.host.Platform;
import readbench.core.measure.Console;
import readbench.core.plan.Availability;
import readbench.core.protocol.Description;
import readbench.core.settings.Options;
import readbench.core.settings.Request;
import readbench.report.model.Host;
import readbench.report.model.Place;
import readbench.report.text.Figures;
import readbench.report.words.Setup;

/** {@code compare doctor}. */
@Command(name = "doctor", description = "Show what is installed, what is missing and what makes this machine noisy.")
final class DoctorCommand implements Callable<Integer> {
    @Mixin
    private Subcommand command = new Subcommand();

    @Spec
    void addOptions(CommandSpec spec) {
        Subcommand.share(spec, Options.CONFIG);
    }

    @Override
    public Integer call() throws IOException {
        Home home = Home.current();
        Host host = Platform.current().host(null, home.cache());
        List<String> lines = new ArrayList<>(List.of(
                "Machine",
                "  " + Setup.host(host),
                "  " + Figures.bytes(Platform.current().availableMemory()) + " of memory is available.",
                "\nRuntimes"));
        RuntimeSearch.of(home, Request.knownRuntimes(command.settings(), command.console()::say), false)
                .forEach((runtime, found) -> {
                    switch (found) {
                        case Availability.Missing missing ->
                            lines.add("  %-12s not here: %s"
                                    .formatted(runtime.name(), Console.oneLine(missing.reason())));
                        case Availability.Ready(Place _, Description ready, var _) -> {
                            lines.add("  %-12s %s".formatted(runtime.name(), ready.version())
                                    + (ready.engine() == null ? "" : ", " + ready.engine())
                                    + (ready.openFiles() == null
                                            ? ""
                                            : "; up to " + Figures.count(ready.openFiles(), "open file")));
                            ready.offers().stream()
                                    .filter(offer -> offer.unavailable() != null)
                                    .forEach(offer -> lines.add("  %-12s %s is unavailable: %s"
                                            .formatted("", offer.style().name(), offer.unavailable())));
                        }
                    }
                });
        lines.add("\nContainers\n  " + DockerLauncher.status() + "\n\nNoise");
        (host.noise().isEmpty() ? List.of("Nothing found.") : host.noise()).forEach(cause -> lines.add("  " + cause));
        command.console().result(String.join("\n", lines));
        return 0;
    }
}
