package readbench.core.conformance;

import java.io.IOException;
import java.nio.file.Path;
import readbench.core.Commands;
import readbench.core.Home;
import readbench.core.launch.Launcher;
import readbench.core.launch.LocalLauncher;
import readbench.core.launch.MissingRuntimeException;
import readbench.core.launch.Runner;
import readbench.core.runtime.Kind;
import readbench.core.runtime.RuntimeSpec;

/** The runners of the assembled installation. */
final class Installed {
    private Installed() {}

    static Launcher launcher(Path scratch) {
        Path root = Path.of(System.getProperty("readbench.home"));
        return new LocalLauncher(new Home(root, root.resolveSibling("test-cache")), scratch, Long.MAX_VALUE);
    }

    static Runner start(Launcher launcher, Kind kind) throws IOException, MissingRuntimeException {
        if (!kind.program().equals("java")) {
            Commands.need(kind.program());
        }
        return launcher.start(RuntimeSpec.of(kind), true);
    }
}
