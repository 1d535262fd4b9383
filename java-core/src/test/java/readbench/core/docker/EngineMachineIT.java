package readbench.core.docker;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import readbench.report.model.Host;

@ExtendWith(PrivateEngine.Shared.class)
class EngineMachineIT {
    @BeforeAll
    static void requireEngine() {
        PrivateEngine.needs();
    }

    /** Before a container starts, the engine's processor is unknown, as it always is on Apple silicon. */
    @Test
    void namesTheProcessorOfAMacAndSaysThatLinuxWasMeasured(PrivateEngine engine, @TempDir Path scratch)
            throws Exception {
        try (DockerLauncher launcher = engine.connect(
                new DockerOptions(engine.home(), scratch, false, null, null, List.of(), List.of(), _ -> {}))) {
            Host fromMac = launcher.machine(createClient("macOS 26.1")).host();

            assertThat(fromMac.cpu()).isEqualTo("Apple M4");
            assertThat(fromMac.noise()).anyMatch(note -> note.contains("not for macOS and APFS"));
            assertThat(launcher.machine(createClient("Fedora")).host().noise())
                    .noneMatch(note -> note.contains("APFS"));
        }
    }

    private static Host createClient(String os) {
        return new Host(null, os, "25.1.0", "aarch64", "Apple M4", 10, 16L << 30, "apfs", List.of());
    }
}
