package readbench.core.measure;

import static java.util.stream.Collectors.toSet;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import readbench.core.UsageException;
import readbench.core.docker.DockerLauncher;
import readbench.core.docker.DockerOptions;
import readbench.core.host.Machine;
import readbench.core.launch.AotCache;
import readbench.core.launch.Launcher;
import readbench.core.launch.MissingRuntimeException;
import readbench.core.plan.Availability;
import readbench.core.runtime.Redaction;
import readbench.core.runtime.RuntimeSpec;
import readbench.core.runtime.UserKey;
import readbench.core.settings.Options;
import readbench.core.settings.Request;
import readbench.core.settings.Settings;
import readbench.report.model.Case;
import readbench.report.model.Host;
import readbench.report.model.Operation;
import readbench.report.model.Place;
import readbench.report.model.RuntimeInfo;

/** A command's runtimes, started where its {@link Placement} says. */
final class Runtimes implements AutoCloseable {
    private final Environment environment;
    private final Request request;
    private final Settings settings;
    private final Console console;
    private final Cancellation stop;
    private final Map<String, LaunchedRuntime> started = new LinkedHashMap<>();
    private final UserCode userCode = new UserCode();
    private final Map<String, Availability> availability = new LinkedHashMap<>();
    private final List<Launcher> launchers = new ArrayList<>();
    private final UnpulledImages unpulled;
    private @Nullable Machine engine;

    Runtimes(Environment environment, Request request, Console console, Cancellation stop) {
        this.environment = environment;
        this.request = request;
        this.settings = request.settings();
        this.console = console;
        this.stop = stop;
        this.unpulled = new UnpulledImages(console);
    }

    /** @param userRoots the folders of the user's own files, which containers must see */
    void start(Path scratch, Path pipes, long ceilingBytes, List<Path> userRoots, CallSamples samples, Host client)
            throws IOException {
        boolean pull = settings.get(Options.PULL) == Options.Pull.MISSING && !settings.get(Options.DRY_RUN);
        DockerOptions options = new DockerOptions(
                environment.home(),
                scratch,
                pull,
                settings.find(Options.CPUS).orElse(null),
                settings.find(Options.MEMORY).orElse(null),
                userRoots,
                request.code().stream()
                        .flatMap(code -> code.roots(request.workingFolder(), System.getenv()))
                        .toList(),
                console::say);
        Placement placement = Placement.of(request);
        if (placement.contained().isEmpty()) {
            console.say(placement.announcement());
            environment.sweepDocker();
        } else {
            try {
                startContained(placement, options, client);
            } catch (MissingRuntimeException | IOException e) {
                if (stop.requested()) {
                    throw new InterruptedIOException();
                }
                if (!placement.optional()) {
                    if (e instanceof IOException failure) {
                        throw failure;
                    }
                    throw new UsageException("cannot run in containers: " + e.getMessage(), e);
                }
                close();
                started.clear();
                unpulled.clear();
                console.say("Running locally: " + String.valueOf(e.getMessage()).replaceFirst("\\.$", "") + ".");
            }
        }
        Launcher local = own(environment.localLauncher(scratch, ceilingBytes, request.workingFolder(), pipes));
        for (RuntimeSpec runtime : request.runtimes()) {
            availability.put(runtime.name(), startUnlessStarted(runtime, local));
        }
        userCode.load(request, started, samples, console);
        availability.replaceAll((name, found) -> found instanceof Availability.Ready ready
                ? new Availability.Ready(ready.place(), ready.description(), userCode.offers(name))
                : found);
    }

    Map<String, Availability> availability() {
        return availability;
    }

    /** Empty when no runtime is in a container. */
    Optional<Machine> engine() {
        return Optional.ofNullable(engine);
    }

    /** The runtime that runs a case. */
    LaunchedRuntime of(Case row) {
        return userCode.find(row).orElseGet(() -> get(row.runtime())).withJobFields(userCode.jobFields(row.runtime()));
    }

    LaunchedRuntime get(String name) {
        return Objects.requireNonNull(started.get(name));
    }

    List<RuntimeInfo> infos() {
        Set<String> operations = request.experiments().stream()
                .flatMap(experiment -> experiment.settings().all(Options.OP).stream())
                .map(Operation::word)
                .collect(toSet());
        return request.runtimes().stream()
                .map(runtime -> started.containsKey(runtime.name())
                        ? get(runtime.name())
                                .info(Redaction.keyed(UserKey.of(environment.home())), userCode, operations)
                        : new RuntimeInfo(
                                runtime.name(),
                                runtime.kind().word(),
                                Place.LOCAL,
                                null,
                                null,
                                null,
                                List.of(),
                                Map.of(),
                                null,
                                Map.of(),
                                List.of()))
                .toList();
    }

    @Override
    public void close() {
        launchers.forEach(Launcher::close);
    }

    private void startContained(Placement placement, DockerOptions options, Host client)
            throws MissingRuntimeException, IOException {
        DockerLauncher launcher = own(environment.connectToDocker(options));
        console.say(placement.announcement());
        boolean skipsPulls = settings.get(Options.DRY_RUN) && settings.get(Options.PULL) == Options.Pull.MISSING;
        for (RuntimeSpec runtime : placement.contained()) {
            Optional<String> image = skipsPulls ? launcher.imageToPull(runtime) : Optional.empty();
            if (image.isPresent()) {
                unpulled.add(runtime, image.get());
            } else {
                launch(runtime, Place.DOCKER, launcher);
            }
        }
        engine = launcher.machine(client);
    }

    private Availability startUnlessStarted(RuntimeSpec runtime, Launcher local) throws IOException {
        if (unpulled.has(runtime)) {
            unpulled.substitute(runtime, local).ifPresent(substitute -> started.put(runtime.name(), substitute));
            if (!started.containsKey(runtime.name())) {
                return unpulled.unlisted(runtime);
            }
        }
        try {
            if (!started.containsKey(runtime.name())) {
                launch(runtime, Place.LOCAL, local);
            }
            return new Availability.Ready(
                    get(runtime.name()).place(), get(runtime.name()).description());
        } catch (MissingRuntimeException e) {
            if (runtime.named() || stop.requested()) {
                throw new UsageException("runtime " + runtime.name() + ": " + e.getMessage(), e);
            }
            String reason = String.valueOf(e.getMessage());
            if (reason.lines().count() > 1) {
                console.say("runtime " + runtime.name() + ": " + reason);
            }
            // The later lines are the runtime's own, and may hold secrets.
            return new Availability.Missing(
                    Place.LOCAL, reason.lines().findFirst().orElse(""));
        }
    }

    private void launch(RuntimeSpec runtime, Place place, Launcher launcher)
            throws MissingRuntimeException, IOException {
        boolean aotCache = !settings.get(Options.DRY_RUN)
                && AotCache.suits(request.runtimes(), place == Place.LOCAL ? environment.variables() : Set.of());
        started.put(runtime.name(), LaunchedRuntime.of(runtime, place, launcher, aotCache, environment.variables()));
    }

    private <L extends Launcher> L own(L launcher) {
        launchers.add(launcher);
        stop.closes(launcher);
        return launcher;
    }
}
