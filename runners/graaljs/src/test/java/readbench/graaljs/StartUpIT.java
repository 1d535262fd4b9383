package readbench.graaljs;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StartUpIT {
    @Test
    void loadsNothingThatMeasuresUsageUntilAScriptAsks(@TempDir Path folder) throws Exception {
        Programs.Ended ended = Programs.run(
                List.of(System.getProperty("java.home") + "/bin/java", "-Xlog:class+load"),
                "-Dtruffle.UseFallbackRuntime=true",
                "-jar",
                "target/runner/runner.jar",
                Files.writeString(folder.resolve("script.js"), "process.hrtime.bigint();"));

        assertThat(ended.status()).isZero();
        assertThat(ended.output().lines().filter(line -> line.contains(" readbench.")))
                .anyMatch(line -> line.contains("ProcessBridge"))
                .noneMatch(line -> line.matches(".*(Linux|Mac)Usage.*"));
    }
}
