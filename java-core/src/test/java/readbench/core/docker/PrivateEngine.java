package readbench.core.docker;

import static org.awaitility.Awaitility.await;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.ParameterContext;
import org.junit.jupiter.api.extension.ParameterResolver;
import readbench.core.Commands;
import readbench.core.Home;
import readbench.core.install.Command;
import readbench.core.launch.MissingRuntimeException;

/** A real Docker engine that the tests share and nothing else does. It has no network, so it can pull nothing. */
final class PrivateEngine implements AutoCloseable {
    private static final Path STAND_IN =
            Command.CHECKOUT.resolve("java-core/src/test/resources/readbench/core/docker/stand-in.sh");

    // A socket's path must be short.
    private final Path folder = Files.createTempDirectory(Path.of("/var/tmp"), "engine");
    private final Set<String> imported = new HashSet<>();
    private final Command daemon;

    /** Passes the engine to a test, and stops it after the last one. */
    static final class Shared implements ParameterResolver {
        @Override
        public boolean supportsParameter(ParameterContext parameter, ExtensionContext context) {
            return parameter.getParameter().getType() == PrivateEngine.class;
        }

        @Override
        public PrivateEngine resolveParameter(ParameterContext parameter, ExtensionContext context) {
            return context.getRoot()
                    .getStore(ExtensionContext.Namespace.GLOBAL)
                    .computeIfAbsent(PrivateEngine.class, _ -> start(), PrivateEngine.class);
        }
    }

    private PrivateEngine() throws IOException {
        // In a network namespace of its own, or it would remove the bridge of an engine that is already running.
        daemon = Command.start(
                folder,
                Map.of(),
                "unshare",
                "--net",
                "dockerd",
                "--config-file=" + Files.writeString(folder.resolve("daemon.json"), "{}"),
                "--host=" + env().get("DOCKER_HOST"),
                "--data-root=" + folder.resolve("data"),
                "--exec-root=" + folder.resolve("exec"),
                "--pidfile=" + folder.resolve("pid"),
                "--containerd-namespace=" + folder.getFileName(),
                "--containerd-plugins-namespace=plugins-" + folder.getFileName(),
                "--bridge=none",
                "--iptables=false",
                "--ip6tables=false",
                "--ip-forward=false",
                "--ip-masq=false");
        await().atMost(Duration.ofMinutes(1)).until(() -> {
            if (!daemon.process().isAlive()) {
                throw new AssertionError(daemon.stderr());
            }
            return Command.start(folder, env(), "docker", "version").status() == 0;
        });
    }

    private static PrivateEngine start() {
        try {
            return new PrivateEngine();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Skips the test, unless this is CI, where what is missing fails it. */
    static void needs(String... programs) {
        boolean ci = "true".equals(System.getenv("CI"));
        assumeTrue(System.getProperty("os.name").equals("Linux"), "a private Docker engine needs Linux");
        assumeTrue(ci || Commands.root(), "a private Docker engine needs root");
        Stream.concat(Stream.of("dockerd", "docker", "node"), Arrays.stream(programs))
                .forEach(Commands::need);
    }

    /** Points a process at this engine and its stand-in images. */
    Map<String, String> env() {
        return new HashMap<>(Map.of(
                "DOCKER_HOST",
                "unix://" + folder.resolve("docker.sock"),
                "DOCKER_CONFIG",
                folder.resolve("config").toString(),
                "DOCKER_BUILDKIT",
                "0",
                "XDG_CACHE_HOME",
                folder.resolve("cache").toString(),
                "READBENCH_LOCK",
                folder.resolve("lock").toString(),
                "READBENCH_JAVA_IMAGE",
                "stand-in/java",
                "READBENCH_NODE_IMAGE",
                "stand-in/node",
                "READBENCH_GO_IMAGE",
                "stand-in/go"));
    }

    Home home() {
        return new Home(Command.HOME, folder.resolve("cache/readbench"));
    }

    DockerLauncher connect(DockerOptions options) throws MissingRuntimeException {
        return DockerLauncher.connect(options, env());
    }

    /** Imports each of stand-in.sh's images when it is first asked for. */
    void standIns(String... names) {
        Map<String, String> env = env();
        env.put("JAVA_HOME", System.getProperty("java.home"));
        env.put("MAVEN_REPOSITORY", System.getProperty("localRepository"));
        Arrays.stream(names)
                .filter(imported::add)
                .map(name -> Command.start(folder, env, "bash", STAND_IN, name, folder.resolve(name)))
                .toList()
                .forEach(Command::output);
    }

    String docker(String... arguments) {
        return Command.start(folder, env(), "docker", List.of(arguments))
                .output()
                .strip();
    }

    List<String> containers() {
        return docker("ps", "--all", "--quiet").lines().toList();
    }

    List<String> volumes() {
        return docker("volume", "ls", "--quiet").lines().toList();
    }

    @Override
    public void close() {
        daemon.process().destroy();
        daemon.status();
        Command.start(Command.HOME, Map.of(), "rm", "-rf", "--one-file-system", folder)
                .output();
    }
}
