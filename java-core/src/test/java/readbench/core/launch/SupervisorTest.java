package readbench.core.launch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.io.IOUtils;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import readbench.core.host.Platform;
import readbench.core.libc.Libc;

class SupervisorTest {
    /** Runs the system's bash, which is 3.2 on macOS. A stopped runner cannot see its pipes close. */
    @ParameterizedTest
    @ValueSource(ints = {0, 1})
    void killsAStoppedRunnerWhenTheCoreDiesAfterAGuardWasKilled(int guardIndex, @TempDir Path directory)
            throws IOException {
        String source = IOUtils.resourceToString("/readbench/core/launch/supervise.bash", StandardCharsets.UTF_8);
        Path log = Files.createFile(directory.resolve("log"));
        String marker = Long.toString(new ProcessTree(List.of("sleep")).getMarker());
        Process script =
                new ProcessBuilder("/bin/bash", "-c", source, "-", log.toString(), "-", marker, "sleep", "60").start();
        try (var output = script.inputReader(StandardCharsets.UTF_8)) {
            try (var input = script.outputWriter(StandardCharsets.UTF_8)) {
                assertThat(output.readLine()).isEqualTo("ready");
                input.append('\n').flush();
                long runnerPid = Long.parseLong(output.readLine());
                Libc.call("kill", runnerPid, Platform.current().stopSignal());
                ProcessHandle guard = script.children()
                        .filter(child -> child.pid() != runnerPid)
                        .toList()
                        .get(guardIndex);
                guard.destroyForcibly();
                await().until(() -> guard.info().command().isEmpty());
            }
            await().until(() -> !script.isAlive());
            assertThat(output.readLine()).isEqualTo("137");
        }
    }
}
