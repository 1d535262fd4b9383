package readbench.core.docker;

import java.io.EOFException;
import java.io.IOException;
import java.nio.file.Files;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;
import org.testcontainers.containers.ContainerLaunchException;
import readbench.core.Home;
import readbench.core.fileset.FileSet;
import readbench.core.host.Machine;
import readbench.core.launch.Launcher;
import readbench.core.launch.MissingRuntimeException;
import readbench.core.launch.Runner;
import readbench.core.launch.Stage;
import readbench.core.protocol.RunnerException;
import readbench.core.runtime.Code;
import readbench.core.runtime.Kind;
import readbench.core.runtime.RuntimeSpec;
import readbench.report.model.Host;

/** Runs runners in containers: one container for a runtime, and a fresh process in it for a run. */
public final class DockerLauncher implements Launcher {
    private final DockerOptions options;
    private final Map<String, String> env;
    private final Containers containers;
    private final Images images;
    private final AtomicInteger folders = new AtomicInteger();
    private final Map<String, DockerRunner> started = new HashMap<>();
    private @Nullable ContainerFacts seen;

    private DockerLauncher(DockerOptions options, Map<String, String> env, Containers containers) {
        this.options = options;
        this.env = env;
        this.containers = containers;
        this.images = new Images(containers.engine(), options);
    }

    /** Also removes what killed runs left on the engine. */
    public static DockerLauncher connect(DockerOptions options) throws MissingRuntimeException {
        return connect(options, System.getenv());
    }

    static DockerLauncher connect(DockerOptions options, Map<String, String> env) throws MissingRuntimeException {
        Endpoint endpoint = Endpoint.find(env);
        Engine engine = Engine.connect(endpoint, env);
        Sandbox sandbox = Sandbox.of(options, engine);
        Ownership.sweep(options.home(), env);
        try {
            return new DockerLauncher(
                    options, env, new Containers(engine, sandbox, Ownership.take(options.home(), endpoint)));
        } catch (IOException e) {
            throw new MissingRuntimeException("containers need to write in "
                    + options.home().cache() + " (set XDG_CACHE_HOME to a folder of yours)");
        }
    }

    /** One line on the engine, or on why there is none. */
    public static String status() {
        try {
            Engine engine = Engine.connect(Endpoint.find(System.getenv()), System.getenv());
            return engine.info().getServerVersion() + " at " + engine.endpoint().uri() + ", " + engine.architecture()
                    + ", " + engine.info().getNCPU() + " CPUs";
        } catch (MissingRuntimeException e) {
            return String.valueOf(e.getMessage());
        }
    }

    /** Removes what killed runs left on the engine. When they left nothing, the engine is not asked. */
    public static void sweep() {
        Ownership.sweep(Home.current(), System.getenv());
    }

    @Override
    public Runner start(RuntimeSpec runtime, boolean aotCache) throws MissingRuntimeException, IOException {
        return containers.ask(() -> {
            if (runtime.executable() != null) {
                throw new MissingRuntimeException(
                        runtime.executable() + " is on this machine, not in a container; use @docker:IMAGE");
            }
            if (runtime.kind() != Kind.CUSTOM) {
                ImageBuild build = ImageBuild.of(runtime, options.home(), env);
                return start(
                        runtime,
                        build.base(),
                        images.built(build),
                        runtime.kind().program(),
                        aotCache);
            }
            if (runtime.image() == null) {
                throw new MissingRuntimeException(runtime.name() + " has no image; name one in the config file");
            }
            String base = runtime.image();
            return start(runtime, base, images.base(base), runtime.command().getFirst(), false);
        });
    }

    @Override
    public Runner load(RuntimeSpec runtime, Code code) throws RunnerException, IOException {
        String name = "code-" + folders.incrementAndGet();
        return new DockerCode(
                        containers,
                        Objects.requireNonNull(started.get(runtime.name())),
                        runtime,
                        options.home(),
                        name,
                        Files.createTempDirectory(options.scratch(), "code"))
                .load(code, env);
    }

    /** The runtime's base image, if the engine does not have it. */
    public Optional<String> imageToPull(RuntimeSpec runtime) throws MissingRuntimeException, IOException {
        String base = runtime.kind() == Kind.CUSTOM
                ? runtime.image()
                : ImageBuild.of(runtime, options.home(), env).base();
        return containers.ask(() -> base == null || images.has(base) ? Optional.<String>empty() : Optional.of(base));
    }

    /**
     * The engine's machine. Its disk, processor and noise are known only once a runtime has started.
     *
     * @param client this machine
     */
    public Machine machine(Host client) throws IOException {
        return containers.ask(() -> seen == null
                ? EngineMachine.of(containers.engine(), containers.sandbox(), null, "unknown", client)
                : EngineMachine.of(
                        containers.engine(),
                        containers.sandbox(),
                        containers.any().shell(),
                        seen.fileSystem(),
                        client));
    }

    private Runner start(RuntimeSpec runtime, String base, String imageId, String program, boolean aotCache)
            throws IOException, MissingRuntimeException {
        try {
            int number = containers.add(imageId);
            seen = ContainerFacts.of(containers.get(number), base, program, containers.sandbox());
            DockerRunner runner = new DockerRunner(containers, number, runtime, seen, aotCache);
            started.put(runtime.name(), runner);
            return runner;
        } catch (ContainerLaunchException | TimeoutException | EOFException e) {
            throw new MissingRuntimeException("cannot start a shell in " + base + ": " + Failures.cause(e));
        }
    }

    @Override
    public Stage stage(FileSet files) throws IOException {
        try {
            return containers.ask(
                    () -> DockerStage.of(files, containers, "stage-" + folders.incrementAndGet(), options.scratch()));
        } catch (TimeoutException e) {
            throw new IOException("Docker did not finish writing the files to its disk", e);
        }
    }

    @Override
    public void close() {
        try {
            containers.close();
        } catch (IOException | RuntimeException e) {
            options.say().accept("Docker could not clean up (" + Failures.cause(e) + "). The next start will.");
        }
    }
}
