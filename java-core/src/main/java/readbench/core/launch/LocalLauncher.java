package readbench.core.launch;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import readbench.core.Home;
import readbench.core.fileset.FileSet;
import readbench.core.protocol.RunnerException;
import readbench.core.runtime.Code;
import readbench.core.runtime.Kind;
import readbench.core.runtime.RuntimeSpec;

/** Runs runners as processes of this machine. */
public final class LocalLauncher implements Launcher {
    private final Home home;
    private final Path scratch;
    private final long ceilingBytes;
    private final LocalProcesses processes;
    private final SetupCommands tools;
    private final Map<String, Started> started = new HashMap<>();

    private record Started(InstalledRuntime installed, Runner runner) {}

    public LocalLauncher(Home home, Path scratch, long ceilingBytes) {
        this(home, scratch, ceilingBytes, Path.of("").toAbsolutePath(), scratch);
    }

    /**
     * @param scratch a private folder, which the caller removes
     * @param ceilingBytes the resident memory at which a runner is ended
     * @param workingFolder where runners start
     * @param pipes like {@code scratch}, on a file system that has named pipes
     */
    public LocalLauncher(Home home, Path scratch, long ceilingBytes, Path workingFolder, Path pipes) {
        this.home = home;
        this.scratch = scratch;
        this.ceilingBytes = ceilingBytes;
        this.processes = new LocalProcesses(pipes, workingFolder);
        this.tools = new SetupCommands(scratch, processes);
    }

    /** Finds the real executable behind any shim, and refuses a version that is too old. */
    public InstalledRuntime identify(RuntimeSpec runtime) throws MissingRuntimeException, IOException {
        return InstalledRuntime.of(runtime, home, tools);
    }

    @Override
    public Runner start(RuntimeSpec runtime, boolean aotCache) throws MissingRuntimeException, IOException {
        InstalledRuntime installed = identify(runtime);
        Path program = installed instanceof GoToolchain go ? go.runner(home, tools) : installed.executable();
        Optional<Path> cache = aotCache && runtime.kind().build() == Kind.Build.AOT_CACHE
                ? AotCache.build(program, home, tools)
                : Optional.empty();
        List<String> command =
                RunnerCommand.of(runtime, program.toString(), home.runners().toString(), cache.map(Path::toString));
        Runner runner = new LocalRunner(
                processes, runtime, command, Executables.sha256(installed.executable(), home), ceilingBytes);
        started.put(runtime.name(), new Started(installed, runner));
        return runner;
    }

    @Override
    public Runner load(RuntimeSpec runtime, Code code) throws RunnerException, IOException {
        Started plain = Objects.requireNonNull(started.get(runtime.name()));
        Path folder = Files.createTempDirectory(scratch, "code");
        String runners = home.runners().toString();
        return switch (code.language()) {
            case JAVASCRIPT ->
                new RunnerWithFields(plain.runner(), Map.of("code", code.file().toString()));
            case JAVA -> {
                JavaCode built = JavaCode.compile(code, home, folder);
                List<String> command = RunnerCommand.ofJavaCode(
                        runtime,
                        plain.installed().executable().toString(),
                        runners,
                        built.classPath().stream().map(Path::toString).toList());
                yield built(runtime, command, built.className(), built.classPath());
            }
            case GO -> {
                Path binary = ((GoToolchain) plain.installed()).runner(code, home, tools, folder);
                yield built(
                        runtime,
                        List.of(binary.toString()),
                        String.valueOf(code.file().getFileName()),
                        List.of(binary));
            }
        };
    }

    private Runner built(RuntimeSpec runtime, List<String> command, String code, List<Path> products)
            throws IOException {
        String digest = Digests.sha256(List.of(), products.toArray(Path[]::new));
        return new RunnerWithFields(
                new LocalRunner(processes, runtime, command, digest, ceilingBytes), Map.of("code", code));
    }

    @Override
    public Stage stage(FileSet files) throws IOException {
        return LocalStage.of(files, Files.createTempDirectory(scratch, "stage"));
    }

    @Override
    public void close() {
        processes.close();
    }
}
