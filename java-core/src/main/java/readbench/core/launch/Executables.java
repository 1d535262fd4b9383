package readbench.core.launch;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import readbench.core.Home;
import readbench.core.runtime.Kind;
import readbench.core.runtime.RuntimeSpec;

/** Finds the file that a runtime's name stands for on this machine. It may be a shim. */
final class Executables {
    private Executables() {}

    static Path find(RuntimeSpec runtime) throws MissingRuntimeException {
        Kind kind = runtime.kind();
        if (runtime.executable() != null) {
            return at(runtime.executable(), runtime);
        }
        if (kind.program().equals("java")) {
            return Path.of(System.getProperty("java.home"), "bin", "java");
        }
        String program = kind == Kind.CUSTOM ? runtime.command().getFirst() : kind.program();
        if (program.contains("/")) {
            return at(Path.of(program), runtime);
        }
        return Stream.of(System.getenv().getOrDefault("PATH", "").split(":"))
                .map(folder -> Path.of(folder, program))
                .filter(Path::isAbsolute) // A relative entry would let the working directory supply the program.
                .filter(Executables::runs)
                .findFirst()
                .orElseThrow(() -> new MissingRuntimeException(program + " is not on the PATH; " + kind.installHint()));
    }

    /** Changes whenever the executable is replaced, and costs no reading. */
    static String identity(Path executable) throws IOException {
        return executable.toRealPath() + " " + Files.readAttributes(executable, "unix:size,lastModifiedTime,ctime,ino");
    }

    /** Cached, since hashing Node takes over a second. */
    static String sha256(Path executable, Home home) throws IOException {
        CachedText cached = CachedText.in(home, "hashes", Digests.sha256(List.of(identity(executable))));
        Optional<String> earlier = cached.read();
        if (earlier.isPresent()) {
            return earlier.get();
        }
        String hash = Digests.sha256(List.of(), executable);
        cached.write(hash);
        return hash;
    }

    private static Path at(Path path, RuntimeSpec runtime) throws MissingRuntimeException {
        if (!runs(path)) {
            throw new MissingRuntimeException(
                    path + " is not an executable file; give the path of " + runtime.name() + "'s executable");
        }
        return path.toAbsolutePath();
    }

    static boolean runs(Path path) {
        return Files.isRegularFile(path) && Files.isExecutable(path);
    }
}
