package readbench.core.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import picocli.CommandLine;
import readbench.core.UsageException;
import readbench.core.settings.Experiment;
import readbench.core.settings.Options;
import readbench.core.settings.Request;
import readbench.core.settings.Settings;
import readbench.report.model.Workload;

/** How whole command lines are read. The working directory holds pom.xml, so that pattern is also a file. */
class ArgumentsTest {
    @TempDir
    Path directory;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "a.js b.js --dir . --glob pom.xml",
                "a.js b.js --dir . --exclude pom.xml",
                "--glob pom.xml --dir . a.js b.js",
                "--dir . --glob=pom.xml a.js b.js"
            })
    void codeMayAccompanyAPatternThatIsAFile(String arguments) {
        assertThat(parseArguments(arguments).all(Options.CODE)).hasSize(2);
    }

    @ParameterizedTest
    @ValueSource(strings = {"--dir . --glob pom.xml b.js", "a.js --dir . --EXCLUDE src b.js"})
    void theMatchesOfAnExpandedPatternAreNotCode(String arguments) {
        assertThatThrownBy(() -> parseArguments(arguments))
                .isInstanceOf(UsageException.class)
                .hasMessageContaining("unexpected 'b.js'; quote the pattern");
    }

    @ParameterizedTest
    @ValueSource(strings = {"--suite one-file,few-files", "--suite one-file --suite few-files,one-file"})
    void suitesTakeAList(String arguments) {
        Request request = readRequest(arguments);

        assertThat(request.experiments())
                .map(Experiment::name)
                .containsExactly("one-file", "few-files-1", "few-files-2", "few-files-100");
        assertThat(request.claims()).hasSize(8);
        assertThat(request.experiments().getFirst().settings().has(Options.STYLE))
                .isFalse();
    }

    @Test
    void aSuitesPathMayHoldACommaAndStaysOutOfTheSharedCommand() throws IOException {
        Path suite = Files.writeString(directory.resolve("a,b.toml"), "runs = 7");

        Request request = readRequest("--suite one-file --suite " + suite);

        assertThat(request.settings().get(Options.RUNS)).isEqualTo(7);
        assertThat(request.command()).containsExactly("--suite=one-file", "--suite=<suite>");
    }

    @Test
    void suitesThatDisagreeOnACommandWideOptionAreRefused() throws IOException {
        Path first = Files.writeString(directory.resolve("a.toml"), "runs = 7");
        Path second = Files.writeString(directory.resolve("b.toml"), "runs = 8");

        assertThatThrownBy(() -> readRequest("--suite " + first + "," + second))
                .hasMessageContainingAll("a.toml", "b.toml", "runs", "differ");
    }

    @Test
    void workloadsAreSelectedByName() {
        assertThat(new FakeEnvironment(directory)
                        .measure("--runtime node --quick --runs 1 --size 1..3 --only read-20x3,READ-20x1")
                        .workloads())
                .map(Workload::name)
                .containsExactly("read-20x1", "read-20x3");
    }

    @ParameterizedTest
    @CsvSource({
        "--only read-20x273, did you mean read-20x2732?",
        "--inherit absent, holds no readable plan",
        "'--suite ,', it needs a value"
    })
    void aBadValueIsNamed(String arguments, String expectedMessage) {
        FakeEnvironment.Output output = new FakeEnvironment(directory).compare("--runtime node " + arguments);

        assertThat(output.status()).isEqualTo(2);
        assertThat(output.text()).contains(expectedMessage);
    }

    @Test
    void theSuggestedResumeCommandFinishesWhatTheTimeLimitCutShort() {
        FakeEnvironment machine = new FakeEnvironment(directory);
        String output = machine.compare("--runtime node --runs 2 --max-time 1s").text();
        String arguments = output.replaceFirst("(?s).*Carry on with: compare ([^\n]*).*", "$1")
                .replace(" --out OUT", "");

        assertThat(output.lines().filter(line -> line.strip().startsWith("compare ")))
                .isNotEmpty()
                .allMatch(line -> line.contains("--max-time=none") && !line.contains("--max-time=1s"));
        assertThat(machine.measure(arguments).complete()).isTrue();
    }

    @Test
    void theHelpSaysWhatLatencyModels() {
        assertThat(new FakeEnvironment(directory).compare("--help").text().replaceAll("\\s+", " "))
                .contains("A timer per file", "models a remote service", "--dir on that storage");
    }

    private static Request readRequest(String arguments) {
        return Request.of(parseArguments(arguments), InputStream.nullInputStream(), _ -> {});
    }

    private static Settings parseArguments(String arguments) {
        CommandLine command = Main.commandLine(new CompareCommand(new FakeEnvironment(Path.of(""))));
        command.parseArgs(arguments.split(" "));
        List<String> bare =
                command.getCommandSpec().positionalParameters().getFirst().originalStringValues();
        return TypedOptions.read(command.getCommandSpec(), bare);
    }
}
