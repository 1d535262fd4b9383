package readbench.core.launch;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import readbench.core.Commands;
import readbench.core.runtime.Kind;
import readbench.core.runtime.RuntimeSpec;

@EnabledOnOs(OS.LINUX)
class LocalProcessTreeTest extends ProcessTreeContract {
    @TempDir
    Path directory;

    @Override
    protected Runner startRunner(List<String> command) {
        Commands.need("node");
        RuntimeSpec runtime =
                new RuntimeSpec("script", Kind.CUSTOM, null, null, List.of(), Map.of(), null, command, true);
        return new LocalRunner(new LocalProcesses(directory, directory), runtime, command, "", Long.MAX_VALUE);
    }
}
