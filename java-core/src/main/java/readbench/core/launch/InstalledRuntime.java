package readbench.core.launch;

import java.io.IOException;
import java.nio.file.Path;
import readbench.core.Home;
import readbench.core.runtime.RuntimeSpec;

/** A runtime on this machine, with any version manager's shim resolved. */
public sealed interface InstalledRuntime permits InstalledRuntime.Executable, GoToolchain {

    /** The real executable, or the file that the user named. */
    Path executable();

    /** Changes whenever the runtime, or how it would build its runner, does. */
    String cacheKey() throws IOException;

    /** A runtime that needs no build. */
    record Executable(Path executable) implements InstalledRuntime {
        @Override
        public String cacheKey() throws IOException {
            return Executables.identity(executable);
        }
    }

    static InstalledRuntime of(RuntimeSpec runtime, Home home, SetupCommands tools)
            throws IOException, MissingRuntimeException {
        Path found = Executables.find(runtime);
        return switch (runtime.kind()) {
            case GO -> GoToolchain.of(found, runtime, tools);
            case NODE, BUN, DENO -> new Executable(JsExecutable.of(found, runtime, home, tools));
            case JAVA, GRAALJS, GRAALJS_JIT, CUSTOM -> new Executable(found);
        };
    }
}
