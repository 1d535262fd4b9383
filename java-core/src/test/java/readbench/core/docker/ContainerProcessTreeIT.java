package readbench.core.docker;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import readbench.core.launch.ProcessTreeContract;
import readbench.core.launch.Runner;
import readbench.core.runtime.Kind;
import readbench.core.runtime.RuntimeSpec;

@ExtendWith(PrivateEngine.Shared.class)
class ContainerProcessTreeIT extends ProcessTreeContract {
    private DockerLauncher launcher;

    @BeforeAll
    static void requireEngine() {
        PrivateEngine.needs();
    }

    @BeforeEach
    void connectLauncher(PrivateEngine engine, @TempDir Path scratch) throws Exception {
        engine.standIns("node");
        launcher = engine.connect(
                new DockerOptions(engine.home(), scratch, false, null, null, List.of(), List.of(), _ -> {}));
    }

    @AfterEach
    void closeLauncher() {
        launcher.close();
    }

    @Override
    protected Runner startRunner(List<String> command) throws Exception {
        return launcher.start(new RuntimeSpec(
                "script", Kind.CUSTOM, null, "stand-in/node", List.of(), Map.of(), null, command, true));
    }
}
