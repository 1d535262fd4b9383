package readbench.core.docker;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import readbench.core.install.Command;
import readbench.report.model.Place;
import readbench.report.model.Status;
import readbench.report.store.ResultsFile;

/** The command line on engines that a real one here cannot imitate. */
class EngineRepliesIT {
    private static final String IMAGE = "/images/base:1/json";
    private static final String PULL = "/images/create";

    private MockEngine engine;

    @TempDir
    Path folder;

    @BeforeEach
    void listen() throws IOException {
        engine = new MockEngine(folder.resolve("s"));
    }

    @AfterEach
    void stop() throws IOException {
        engine.close();
    }

    @Test
    void aDryRunNamesWhatWouldBePulledAndPullsNothing() {
        Command compare = compare("--dry-run");

        assertThat(compare.output()).contains("java sync 1\n");
        assertThat(compare.stderr())
                .contains("Running in containers", "Would pull base:1.")
                .doesNotContain("locally");
        assertThat(engine.paths()).doesNotContain(PULL);
    }

    @Test
    void thePlanUsesTheEnginesCoresAndMemory() {
        Command compare =
                compare("--dry-run", "--style=threads", "--concurrency=40..coresx2,cores", "--size=1KiB,2MiB");

        assertThat(compare.output())
                .contains("java threads 40\n", "java threads 48\n")
                .containsPattern("cannot be warm.*can have 2(\\.0+)? GiB");
    }

    @Test
    void aDryRunThatMayNotPullIsLocalLikeTheRealOne() {
        Command compare = compare("--dry-run", "--pull=never");

        compare.output();
        assertThat(compare.stderr()).contains("Running locally").doesNotContain("Would pull");
    }

    @Test
    void autoGoesOnLocallyAfterAnEnginesError() {
        engine.on(IMAGE, 500, "{\"message\":\"layer does not exist\"}");

        Command compare = compare(Command.TINY);

        compare.output();
        assertThat(compare.stderr()).containsPattern("Running locally: .*layer does not exist");
        assertThat(ResultsFile.read(folder.resolve("out")).cases())
                .singleElement()
                .matches(row -> row.where() == Place.LOCAL && row.status() == Status.OK);
    }

    @Test
    void aPullSucceedsWhateverItsLastWords() {
        engine.on(PULL, () -> {
            engine.on(IMAGE, 200, "{\"Id\":\"sha256:1\",\"Architecture\":\"s390x\"}");
            return new MockEngine.Reply(200, "{\"status\":\"Pull complete\"}\n");
        });

        assertThat(refusal()).contains("base:1 is for s390x");
    }

    @Test
    void aPullFailsWithTheEnginesCause() {
        engine.on(PULL, 200, "{\"errorDetail\":{\"message\":\"no space left\"}}\n");

        assertThat(refusal()).contains("cannot pull base:1: no space left");
    }

    @Test
    void anEngineThatIsWakingIsWaitedFor() {
        engine.on("/_ping", () -> {
            engine.on("/_ping", 200, "OK");
            Thread.sleep(Duration.ofSeconds(6));
            return new MockEngine.Reply(200, "OK");
        });

        assertThat(refusal("--pull=never")).contains("has no image base:1");
    }

    private String refusal(Object... arguments) {
        Command compare = compare("--where=docker", List.of(arguments));
        assertThat(compare.status()).as(compare::stderr).isEqualTo(2);
        return compare.stderr();
    }

    private Command compare(Object... arguments) {
        Map<String, String> env = Map.of(
                "DOCKER_HOST", "unix://" + folder.resolve("s"),
                "DOCKER_CONFIG", folder.resolve("config").toString(),
                "XDG_CACHE_HOME", folder.resolve("cache").toString(),
                "READBENCH_LOCK", folder.resolve("lock").toString(),
                "READBENCH_JAVA_IMAGE", "base:1");
        return Command.start(
                folder, env, Command.HOME.resolve("bin/compare"), "--out=out", "--runtime=java", List.of(arguments));
    }
}
