package readbench.core.docker;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeoutException;
import java.util.stream.IntStream;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import readbench.core.Home;
import readbench.core.launch.Digests;
import readbench.core.launch.GoCode;
import readbench.core.launch.JavaCode;
import readbench.core.launch.Runner;
import readbench.core.launch.RunnerCommand;
import readbench.core.launch.RunnerWithFields;
import readbench.core.protocol.Failure;
import readbench.core.protocol.RunnerException;
import readbench.core.runtime.Code;
import readbench.core.runtime.RuntimeSpec;

/**
 * Makes the user's code ready in a runtime's container. Java is compiled on this machine, and Go in the container.
 *
 * @param name a folder of its own in the volume
 * @param local an empty folder of this machine
 */
record DockerCode(Containers containers, DockerRunner plain, RuntimeSpec runtime, Home home, String name, Path local) {
    private static final Duration BUILD_TIMEOUT = Duration.ofMinutes(10);

    /** @param env this machine's variables */
    Runner load(Code code, Map<String, String> env) throws IOException, RunnerException {
        return switch (code.language()) {
            case JAVASCRIPT ->
                new RunnerWithFields(plain, Map.of("code", containers.sandbox().seenByCode(code.file())));
            case JAVA -> java(JavaCode.compile(code, home, local));
            case GO -> containers.ask(() -> go(code, env));
        };
    }

    private Runner java(JavaCode compiled) throws IOException {
        List<Path> entries = compiled.classPath();
        containers.ask(() -> {
            containers.upload(tar -> {
                tar.folder(name);
                for (int index = 0; index < entries.size(); index++) {
                    tar.tree(name + "/" + index, entries.get(index));
                }
            });
            return name;
        });
        List<String> classPath = IntStream.range(0, entries.size())
                .mapToObj(index -> folder() + "/" + index)
                .toList();
        return built(
                RunnerCommand.ofJavaCode(runtime, plain.executable(), ImageBuild.RUNNERS, classPath),
                compiled.className(),
                entries);
    }

    private Runner go(Code code, Map<String, String> env) throws IOException, RunnerException {
        GoCode build = new GoCode(code, containers.sandbox().seenByCode(code.file()), folder() + "/source", folder());
        containers.upload(tar -> {
            tar.folder(name);
            tar.tree(name + "/source", home.runners().resolve("go"));
        });
        Map<String, String> variables = new HashMap<>(Map.of(
                "CGO_ENABLED",
                "0",
                "GOTOOLCHAIN",
                "local",
                "GOPROXY",
                "off",
                "HOME",
                folder(),
                "GOCACHE",
                Sandbox.VOLUME + "/go-cache"));
        Code.goModuleCache(env)
                .ifPresent(cache ->
                        variables.put("GOMODCACHE", containers.sandbox().seenByCode(cache)));
        variables.putAll(runtime.env());
        variables.putAll(build.getEnvironment());
        String output = call("{ export " + Shell.assignments(variables) + " && "
                + Shell.quote(build.createCommand(plain.executable(), runtime.flags())) + "; } 2>&1");
        String binary = folder() + "/" + GoCode.BINARY_NAME;
        if (call("[ -x " + binary + " ] && echo built").isEmpty()) {
            throw new RunnerException(GoCode.parseFailure(output));
        }
        Path localBinary = local.resolve(GoCode.BINARY_NAME);
        try (TarArchiveInputStream tar = containers.download(name + "/" + GoCode.BINARY_NAME)) {
            tar.getNextEntry();
            Files.copy(tar, localBinary);
        }
        return built(List.of(binary), String.valueOf(code.file().getFileName()), List.of(localBinary));
    }

    private Runner built(List<String> command, String code, List<Path> products) throws IOException {
        String digest = Digests.sha256(List.of(), products.toArray(Path[]::new));
        return new RunnerWithFields(new DockerRunner(plain, command, digest), Map.of("code", code));
    }

    private String call(String script) throws IOException, RunnerException {
        try {
            return plain.shell().call(script, BUILD_TIMEOUT);
        } catch (TimeoutException e) {
            throw new RunnerException(new Failure(Failure.Cause.OTHER, "go build did not finish", ""));
        }
    }

    private String folder() {
        return Sandbox.VOLUME + "/" + name;
    }
}
