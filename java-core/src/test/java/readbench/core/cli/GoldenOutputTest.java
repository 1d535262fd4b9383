package readbench.core.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** All that whole commands print, on a fake machine. {@code -Dgolden.update} writes the files anew. */
class GoldenOutputTest {
    private static final Map<String, Double> PASS_MS = Map.of(
            "java sync 1", 4.0, "java await 16", 3.0, "node sync 1", 5.0, "node await 16", 20.0, "slow sync 1", 5.15);

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            default | 0 | --runtime java,node --concurrency 16 --runs 5
            quick   | 0 | --runtime java,node --concurrency 16 --quick
            gate    | 1 | --runtime node,slow=node --style sync --baseline node --fail-if-slower 1%
            stopped | 0 | --runtime java,node --concurrency 16 --max-time 1s
            dry-run | 0 | --runtime java,node --dry-run
            """)
    void prints(String name, int status, String options, @TempDir Path folder) throws IOException {
        FakeEnvironment machine = new FakeEnvironment(folder);
        machine.passMs = PASS_MS::get;
        machine.noise = 0.005;
        machine.slowness = seconds -> 1 + 0.1 * StrictMath.sin(seconds / 3);
        Path golden = Path.of("src/test/resources/readbench/core/cli", name + ".txt");

        FakeEnvironment.Output output = machine.compare(options);

        if (Boolean.getBoolean("golden.update")) {
            Files.writeString(golden, output.text());
        }
        assertThat(output.text()).isEqualTo(Files.readString(golden));
        assertThat(output.status()).isEqualTo(status);
    }
}
