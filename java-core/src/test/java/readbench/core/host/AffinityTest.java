package readbench.core.host;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

@EnabledOnOs(OS.LINUX)
class AffinityTest {
    @Test
    void aThreadKeepsToOneCoreAndThenHasThemAllAgain() throws IOException {
        String before = allowed();

        try (var _ = Affinity.keepToFirstCore()) {
            assertThat(allowed()).isEqualTo(before.split("[-,]", 2)[0]);
        }

        assertThat(allowed()).isEqualTo(before);
    }

    private static String allowed() throws IOException {
        return Files.readAllLines(Path.of("/proc/thread-self/status")).stream()
                .filter(line -> line.startsWith("Cpus_allowed_list"))
                .findAny()
                .orElseThrow();
    }
}
