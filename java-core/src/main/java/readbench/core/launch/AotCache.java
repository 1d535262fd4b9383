package readbench.core.launch;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;
import readbench.core.Home;
import readbench.core.runtime.Kind;
import readbench.core.runtime.RuntimeSpec;
import readbench.core.runtime.TuningVariables;

/** The JDK's ahead-of-time cache of GraalJS's classes, which halves its start-up, as Node's snapshot does for Node. */
public final class AotCache {
    private AotCache() {}

    /**
     * Whether a command uses it. A JVM flag can make the cache unusable, so one flag on any GraalJS variant turns it
     * off for all, and they stay comparable.
     */
    public static boolean suits(List<RuntimeSpec> runtimes, Set<String> inheritedVariables) {
        return runtimes.stream()
                .filter(runtime -> runtime.kind().build() == Kind.Build.AOT_CACHE)
                .allMatch(runtime -> runtime.flags().isEmpty()
                        && Stream.concat(runtime.env().keySet().stream(), inheritedVariables.stream())
                                .noneMatch(TuningVariables.JVM_OPTIONS::contains));
    }

    /** What follows {@code java} to write the cache. */
    public static List<String> training(String runners, String cache, String temporaryFile) {
        return Stream.of(
                        List.of("-XX:AOTCacheOutput=" + cache),
                        GraalJsArguments.of(false, runners + "/graaljs", runners + "/js/aot-training.js"),
                        List.of(temporaryFile))
                .flatMap(List::stream)
                .toList();
    }

    /** Built once for each JDK and installation. Empty when this JVM cannot write one. */
    static Optional<Path> build(Path java, Home home, SetupCommands tools) throws IOException {
        Path jar = home.runners().resolve("graaljs/runner.jar");
        Path folder = Files.createDirectories(home.cache()
                .toAbsolutePath()
                .resolve("aot")
                .resolve(Digests.sha256(List.of(java.toString(), jar.toString()))));
        Path cache =
                folder.resolve(Digests.sha256(List.of(Executables.identity(java), Executables.identity(jar)), jar));
        try (FileChannel lock =
                FileChannel.open(Path.of(folder + ".lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
            // A second command would delete the first one's partial file.
            lock.lock();
            return Files.exists(cache) ? Optional.of(cache) : write(cache, folder, java, home, tools);
        }
    }

    private static Optional<Path> write(Path cache, Path folder, Path java, Home home, SetupCommands tools)
            throws IOException {
        PathUtils.cleanDirectory(folder);
        Path partial = folder.resolve(Long.toString(ProcessHandle.current().pid()));
        List<String> command = new ArrayList<>(List.of(java.toString()));
        command.addAll(training(
                home.runners().toString(),
                partial.toString(),
                tools.scratch().toAbsolutePath().resolve("aot-paths").toString()));
        try {
            tools.run(command, Map.of(), "no AOT cache");
            return Optional.of(Files.move(partial, cache, StandardCopyOption.ATOMIC_MOVE));
        } catch (MissingRuntimeException | NoSuchFileException cannot) {
            return Optional.empty();
        }
    }
}
