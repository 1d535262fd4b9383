package readbench.core.launch;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import readbench.core.protocol.Fields;

@Timeout(120)
class GraalJsArgumentsIT {
    private static final String RUNNERS = System.getProperty("readbench.home") + "/runners";

    @TempDir
    Path folder;

    @TempDir
    Path home;

    @ParameterizedTest
    @CsvSource({"false, Interpreted", "true, GraalVM CE"})
    void theEngineReportsItsModeAndLeavesNoTrace(boolean compiled, String engine) throws Exception {
        int status = describe(arguments(compiled));

        assertThat(folder.resolve("log")).isEmptyFile();
        assertThat(status).isZero();
        Fields result = Fields.parse(Files.readString(folder.resolve("result")));
        assertThat(result.text("engine")).isEqualTo(engine);
        assertThat(result.text("version")).startsWith("25.0.");
        assertThat(home).isEmptyDirectory();
    }

    @Test
    void withoutItsCompilerTheCompiledRuntimeRefusesToRun() throws Exception {
        List<String> arguments = arguments(true).stream()
                .filter(argument -> !argument.startsWith("--upgrade-module-path"))
                .toList();

        assertThat(describe(arguments)).isEqualTo(2);
        assertThat(folder.resolve("log")).content().contains("would only interpret");
        assertThat(folder.resolve("result")).doesNotExist();
    }

    private static List<String> arguments(boolean compiled) {
        return GraalJsArguments.of(compiled, RUNNERS + "/graaljs", RUNNERS + "/js/runner.js");
    }

    private int describe(List<String> arguments) throws Exception {
        List<String> command = new ArrayList<>(List.of(System.getProperty("java.home") + "/bin/java"));
        command.add("-Duser.home=" + home);
        command.addAll(arguments);
        command.add(Files.writeString(folder.resolve("job"), "task=describe\n").toString());
        command.add(folder.resolve("result").toString());
        ProcessBuilder builder = new ProcessBuilder(command).redirectErrorStream(true);
        builder.environment().clear();
        return builder.redirectOutput(folder.resolve("log").toFile()).start().waitFor();
    }
}
