package readbench.core.launch;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import readbench.core.Home;
import readbench.core.protocol.Failure;
import readbench.core.protocol.RunnerException;
import readbench.core.runtime.Code;
import readbench.core.runtime.RuntimeSpec;

/**
 * A Go toolchain, with the variables and flags with which it builds the runner.
 *
 * @param cacheKey covers all that changes the build, except the source
 */
record GoToolchain(Path executable, Map<String, String> env, List<String> flags, String cacheKey)
        implements InstalledRuntime {
    private static final String FAILURE = "it does not start";

    /** Keeps all that the build prints, which {@link SetupCommands} does only for a command that succeeds. */
    private static final String CAPTURE_OUTPUT = "\"$@\" 2>&1 || true";

    /** Only a variant may change these. An empty value does not override one from {@code go env -w}. */
    private static final Map<String, String> FIXED = Map.of(
            "GOTOOLCHAIN", "local",
            "GOROOT", "",
            "GOWORK", "off",
            "GO111MODULE", "on",
            "GOFLAGS", "-buildvcs=false",
            "CGO_ENABLED", "0");

    static GoToolchain of(Path found, RuntimeSpec runtime, SetupCommands tools)
            throws IOException, MissingRuntimeException {
        Map<String, String> env = new HashMap<>(FIXED);
        env.putAll(runtime.env());
        String version = String.join("\n", tools.run(List.of(found.toString(), "version"), env, FAILURE));
        GoVersion.check(version, System.getProperty("os.name"), System.getProperty("os.version"));

        Map<String, String> settings = settings(found, env, tools);
        env.putIfAbsent("GOOS", settings.getOrDefault("GOHOSTOS", ""));
        env.putIfAbsent("GOARCH", settings.getOrDefault("GOHOSTARCH", ""));
        Path inRoot = Path.of(settings.getOrDefault("GOROOT", ""), "bin", "go");
        Path real = inRoot.isAbsolute() && Executables.runs(inRoot) ? inRoot : found;
        Path go = runtime.executable() == null ? real : found;

        // The compiler and linker also read variables that go env does not list.
        Map<String, String> variables = new TreeMap<>(System.getenv());
        variables.keySet().removeIf(name -> !name.startsWith("GO"));
        variables.putAll(env);
        String key = Digests.sha256(List.of(
                Executables.identity(go),
                Executables.identity(real),
                settings.toString(),
                variables.toString(),
                String.join("\0", runtime.flags())));
        return new GoToolchain(go, env, runtime.flags(), key);
    }

    /** The built runner, from the cache if it is there. */
    Path runner(Home home, SetupCommands tools) throws IOException, MissingRuntimeException {
        Path source = home.runners().resolve("go");
        String key = Digests.sha256(List.of(cacheKey), source);
        Path built =
                Files.createDirectories(home.cache().resolve("go")).resolve(key).toAbsolutePath();
        if (Files.isExecutable(built)) {
            return built;
        }
        Path partial = built.resolveSibling(key + "." + ProcessHandle.current().pid());
        List<String> command = new ArrayList<>(List.of(executable.toString(), "build", "-C", source.toString()));
        command.addAll(List.of("-buildvcs=false", "-trimpath", "-o", partial.toString()));
        command.addAll(flags);
        Map<String, String> variables = new HashMap<>(env);
        variables.putIfAbsent("GOTMPDIR", tools.scratch().toAbsolutePath().toString());
        tools.run(command, variables, "go build failed");
        if (!Files.exists(partial)) {
            throw new MissingRuntimeException("go build made no runner; check its flags");
        }
        return Files.move(partial, built, StandardCopyOption.ATOMIC_MOVE);
    }

    /** Builds the runner with the user's code in it. The same sources give the same binary in any folder. */
    Path runner(Code code, Home home, SetupCommands tools, Path emptyFolder) throws IOException, RunnerException {
        GoCode build = new GoCode(
                code,
                code.file().toString(),
                home.runners().resolve("go").toAbsolutePath().toString(),
                emptyFolder.toAbsolutePath().toString());
        List<String> command = new ArrayList<>(List.of("/bin/sh", "-c", CAPTURE_OUTPUT, "readbench"));
        command.addAll(build.createCommand(executable.toString(), flags));
        Map<String, String> variables = new HashMap<>(env);
        variables.putAll(build.getEnvironment());
        try {
            List<String> output = tools.run(command, variables, "go build failed");
            Path binary = emptyFolder.toAbsolutePath().resolve(GoCode.BINARY_NAME);
            if (!Files.exists(binary)) {
                throw new RunnerException(GoCode.parseFailure(String.join("\n", output)));
            }
            return binary;
        } catch (MissingRuntimeException e) {
            throw new RunnerException(
                    new Failure(Failure.Cause.OTHER, "go build did not finish", String.valueOf(e.getMessage())));
        }
    }

    /** What {@code go env} prints, wherever each value was set. */
    private static Map<String, String> settings(Path go, Map<String, String> env, SetupCommands tools)
            throws IOException, MissingRuntimeException {
        Map<String, String> settings = new TreeMap<>();
        for (String line : tools.run(List.of(go.toString(), "env"), env, FAILURE)) {
            String[] parts = line.split("='", 2);
            if (parts.length == 2) {
                settings.put(parts[0], parts[1].replaceFirst("'$", "").replace("'\\''", "'"));
            }
        }
        settings.remove("GOGCCFLAGS"); // It names a new temporary folder each time.
        return settings;
    }
}
