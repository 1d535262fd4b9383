package readbench.core.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import readbench.core.Home;
import readbench.core.UsageException;
import readbench.core.conformance.Conformance;
import readbench.core.docker.DockerLauncher;
import readbench.core.docker.DockerOptions;
import readbench.core.host.Platform;
import readbench.core.launch.Launcher;
import readbench.core.launch.LocalLauncher;
import readbench.core.launch.MissingRuntimeException;
import readbench.core.measure.Console;
import readbench.core.runtime.RuntimeSpec;
import readbench.core.settings.Options;
import readbench.core.settings.Request;
import readbench.core.settings.Settings;
import readbench.core.store.Scratch;

/** {@code compare check-runner}. */
@Command(name = "check-runner", description = "Run the conformance suite on one runner.")
final class CheckRunnerCommand implements Callable<Integer> {
    @Mixin
    private Subcommand command = new Subcommand();

    @Parameters(paramLabel = "RUNTIME", description = "A name from the config file, or anything that --runtime takes.")
    private String runtime = "";

    @Spec
    void addOptions(CommandSpec spec) {
        Subcommand.share(spec, Options.CONFIG, Options.PULL);
    }

    @Override
    public Integer call() throws IOException {
        Home home = Home.current();
        Console console = command.console();
        Settings settings = Settings.checked(Map.of(
                        Options.RUNTIME.name(),
                        new Settings.Given(
                                List.of(runtime),
                                "runtime",
                                Path.of("").toAbsolutePath().toString(),
                                false)))
                .over(command.settings());
        RuntimeSpec spec =
                Request.of(settings, System.in, console::say).runtimes().getFirst();
        try (Scratch scratch = Scratch.create(home, Optional.empty());
                Launcher launcher = spec.image() == null
                        ? new LocalLauncher(
                                home, scratch.path(), Platform.current().availableMemory())
                        : DockerLauncher.connect(new DockerOptions(
                                home,
                                scratch.path(),
                                settings.get(Options.PULL) == Options.Pull.MISSING,
                                null,
                                null,
                                List.of(),
                                List.of(),
                                console::say))) {
            List<Conformance.Finding> findings = Conformance.run(
                    launcher,
                    launcher.start(spec),
                    Files.createDirectory(scratch.path().resolve("conformance")));
            findings.forEach(finding -> console.result(Console.oneLine(
                    finding.fault() == null
                            ? "ok    " + finding.check()
                            : "FAIL  " + finding.check() + ": " + finding.fault())));
            long failed =
                    findings.stream().filter(finding -> finding.fault() != null).count();
            console.result((findings.size() - failed) + " passed, " + failed + " failed");
            return failed == 0 ? 0 : 1;
        } catch (MissingRuntimeException e) {
            throw new UsageException("runtime " + spec.name() + ": " + e.getMessage(), e);
        }
    }
}
