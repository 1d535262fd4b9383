package readbench.core.conformance;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import readbench.core.Commands;
import readbench.core.Home;
import readbench.core.launch.Launcher;
import readbench.core.launch.LocalLauncher;
import readbench.core.launch.Runner;
import readbench.core.runtime.Kind;
import readbench.core.runtime.RuntimeSpec;

/** The example in docs/runners.md passes the suite, and each fault planted in it is caught. */
@EnabledOnOs(OS.LINUX)
class ExampleRunnerTest {
    private static final String EACH = "enumerate(paths)";
    private static final String PASS = "    sync(paths, consume)\n";
    private static final String ALL_AT_ONCE = """
                from concurrent.futures import ThreadPoolExecutor
                def one(i):
                    with open(paths[i], "rb") as file:
                        return file.read()
                for i, data in enumerate(ThreadPoolExecutor(64).map(one, range(len(paths)))):
                    consume(i, data)
            """;

    @TempDir
    Path scratch;

    /** @param edits what to find in the example and what to put there, in turn */
    private List<String> faults(String... edits) throws Exception {
        Commands.need("python3");
        Matcher example =
                Pattern.compile("(?s)```python\n(.*?)```").matcher(Files.readString(Path.of("../docs/runners.md")));
        assertThat(example.find()).isTrue();
        String source = example.group(1);
        for (int edit = 0; edit < edits.length; edit += 2) {
            assertThat(source).containsOnlyOnce(edits[edit]);
            source = source.replace(edits[edit], edits[edit + 1]);
        }
        List<String> command = List.of(
                "python3",
                Files.writeString(scratch.resolve("runner.py"), source).toString());
        try (Launcher launcher = new LocalLauncher(new Home(scratch, scratch), scratch, Long.MAX_VALUE)) {
            Runner runner = launcher.start(
                    new RuntimeSpec("python", Kind.CUSTOM, null, null, List.of(), Map.of(), null, command, true));
            return Conformance.run(launcher, runner, scratch).stream()
                    .filter(finding -> finding.fault() != null)
                    .map(finding -> finding.check() + ": " + finding.fault())
                    .toList();
        }
    }

    @Test
    void theExamplePasses() throws Exception {
        assertThat(faults()).isEmpty();
    }

    @Test
    void theVerifyTurnIsOptional() throws Exception {
        assertThat(faults(" extra_turns=\"verify\",", "", "reply(**verify_results(paths))", "sys.exit(1)"))
                .isEmpty();
    }

    static Stream<Arguments> planted() {
        return Stream.of(
                Arguments.of(
                        PASS,
                        "    import threading; threading.Timer(0.05, sync, (paths, consume)).start(); time.sleep(0.01)\n",
                        "finished 0 files"),
                Arguments.of(EACH, "list(enumerate(paths))[1:]", "finished 14 files instead of 15"),
                Arguments.of(EACH, "[(0, paths[0]), *enumerate(paths)]", "finished 16 files instead of 15"),
                Arguments.of(EACH, "enumerate([paths[1], paths[0], *paths[2:]])", "wrong fingerprint"),
                Arguments.of("consume(i, file.read())", "consume(i, file.read(1 << 20))", "bytes instead of"),
                Arguments.of(
                        "consume(i, file.read())",
                        "consume(i, file.read().replace(b'xxxx', b'xyzx'))",
                        "checksum mismatch"),
                Arguments.of(
                        PASS,
                        "    sync(paths[:1] if job['task'] == 'turns' else paths, consume)\n",
                        "a steady pass finished 1 files"),
                Arguments.of(
                        "consume(i, file.read())",
                        "consume(i, file.read().replace(b'xxxx', b'xyzx' if job['task'] == 'turns' else b'xxxx'))",
                        "checksum mismatch"),
                Arguments.of("repeat(int(lead_ns))", "pass", "untimed passes do not fit"),
                Arguments.of("repeat(int(turn_ns),", "repeat(1,", "turn_ns is less than the turn asked for"),
                Arguments.of("int(turn_passes)", "1", "turn_passes is less than the turn asked for"),
                Arguments.of("protocol=2", "protocol=1", "CHANGELOG.md has the steps"),
                Arguments.of(PASS, ALL_AT_ONCE, "at once, over its limit of 1"),
                Arguments.of("errno.errorcode[error.errno]", "'EIO'", "EIO instead of ENOENT"),
                Arguments.of("ready_epoch_ns=time.time_ns()", "ready_epoch_ns=now()", "ready_epoch_ns"),
                Arguments.of(" * 1024", "", "too small to be in bytes"),
                Arguments.of("supports=\"read\"", "supports=\"read,jsno\"", "unknown word: jsno"),
                Arguments.of("import errno,", "import sys; sys.exit(3)\nimport errno,", "status 3"));
    }

    @ParameterizedTest
    @MethodSource("planted")
    void aPlantedFaultIsCaught(String right, String wrong, String words) throws Exception {
        assertThat(faults(right, wrong)).anyMatch(fault -> fault.contains(words));
    }

    @Test
    void concurrencyThatIsOnlyClaimedIsCaughtByOpensAndByWaits() throws Exception {
        assertThat(faults(
                        "concurrency=\"one\", supports=\"read\"", "concurrency=\"any\", supports=\"read,latency\"",
                        "consume(i, file.read())",
                                "consume(i, file.read()); verifying or time.sleep(int(job['latency_ms']) / 1000)",
                        "    files = size =", "    global verifying; verifying = verify\n    files = size ="))
                .anyMatch(fault -> fault.contains("its concurrency is not real"))
                .anyMatch(fault -> fault.contains("its waits did not overlap"));
    }
}
