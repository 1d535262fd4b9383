package readbench.graaljs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** Starts Node, the packaged embedding and other programs. */
final class Programs {
    record Ended(int status, String output) {}

    private Programs() {}

    static Ended node(Object... arguments) throws Exception {
        try {
            return run(List.of("node"), arguments);
        } catch (IOException missing) {
            assumeTrue("true".equals(System.getenv("CI")), "Node is not installed");
            throw missing;
        }
    }

    static Ended embedding(Object... arguments) throws Exception {
        return run(
                List.of(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "--enable-native-access=ALL-UNNAMED",
                        "--sun-misc-unsafe-memory-access=allow",
                        "-Dtruffle.UseFallbackRuntime=true",
                        "-XX:TieredStopAtLevel=1",
                        "-jar",
                        "target/runner/runner.jar"),
                arguments);
    }

    static Ended run(List<String> program, Object... arguments) throws Exception {
        Path log = Files.createTempFile(Path.of("target"), "program", ".log");
        ProcessBuilder builder = new ProcessBuilder(Stream.concat(program.stream(), Stream.of(arguments))
                .map(Object::toString)
                .toList());
        Process process =
                builder.redirectErrorStream(true).redirectOutput(log.toFile()).start();
        try {
            assertThat(process.waitFor(2, TimeUnit.MINUTES))
                    .as("%s ends", builder.command())
                    .isTrue();
            return new Ended(process.exitValue(), Files.readString(log));
        } finally {
            process.destroyForcibly();
            Files.delete(log);
        }
    }
}
