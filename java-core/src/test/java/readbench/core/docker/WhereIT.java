package readbench.core.docker;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import readbench.core.Commands;
import readbench.core.host.Platform;
import readbench.core.install.Command;
import readbench.report.model.Case;
import readbench.report.model.Concurrency;
import readbench.report.model.Host;
import readbench.report.model.Place;
import readbench.report.model.Status;
import readbench.report.store.ResultsFile;

/** Containers as the command line's user meets them. */
@ExtendWith(PrivateEngine.Shared.class)
class WhereIT {
    private static final Duration MINUTE = Duration.ofMinutes(1);

    /** Makes a Node runner wait for ever in its first measured run, under a title that shows it. */
    private static final String HOLD = """
            import fs from "node:fs";
            if (fs.readFileSync(process.argv.at(-2), "utf8").includes("verify=true")) {
              process.title = "held-runner";
              Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);
            }
            """;

    private PrivateEngine engine;
    private Map<String, String> env;

    @TempDir
    Path folder;

    @BeforeAll
    static void needsAnEngine() {
        PrivateEngine.needs("go");
    }

    @BeforeEach
    void useTheEngine(PrivateEngine shared) {
        engine = shared;
        engine.standIns("java", "node", "go");
        env = engine.env();
    }

    @AfterEach
    void nothingIsLeft() {
        assertThat(engine.containers()).isEmpty();
        assertThat(engine.volumes()).isEmpty();
    }

    @Test
    void theDefaultIsContainersEvenWithNoNodeOrGoHere() {
        String link = "for tool in bash cksum dirname find grep mkdir mv rm tr; do ln -s $(type -P $tool) .; done";
        Command.start(folder, env, "bash", "-c", link).output();
        env.putAll(Map.of("PATH", folder.toString(), "JAVA_HOME", System.getProperty("java.home")));

        Command compare = compare("out", Command.TINY);

        compare.output();
        assertThat(compare.stderr()).startsWith("Running in containers").doesNotContain("WARN", "Exception");
        assertThat(cases("out")).hasSize(4).allMatch(row -> row.where() == Place.DOCKER && row.status() == Status.OK);
    }

    @Test
    void theReportAndThePlanAreOfTheEnginesMachine() {
        int cores = Integer.parseInt(engine.docker("info", "--format={{.NCPU}}"));
        env.put("JAVA_TOOL_OPTIONS", "-XX:ActiveProcessorCount=" + (cores + 3));
        List<String> options = List.of(
                "--runs=1",
                "--quick",
                "--files=500",
                "--pull=never",
                "--runtime=node",
                "--style=promise",
                "--concurrency=cores");

        compare("all", options).output();
        compare("one", options, "--cpus=1").output();

        Host host = ResultsFile.read(folder.resolve("all")).host();
        assertThat(host.cores()).isEqualTo(cores);
        assertThat(host.memoryBytes()).hasToString(engine.docker("info", "--format={{.MemTotal}}"));
        assertThat(host.cpu()).isEqualTo(Platform.current().host(null, folder).cpu());
        assertThat(host.fileSystem())
                .isEqualTo(Platform.current().fileSystem(engine.home().cache()));
        assertThat(cases("all")).extracting(Case::concurrency).containsExactly(new Concurrency(cores));
        assertThat(cases("one")).extracting(Case::concurrency).containsExactly(Concurrency.ONE);
    }

    @Test
    void filesThatTheEnginesDiskCannotHoldAreSkipped() {
        Command compare =
                compare("out", "--dry-run", "--pull=never", "--runtime=node", "--files=1000000", "--size=1GiB");

        assertThat(compare.output()).containsPattern("of disk, and [\\d.]+ [MGT]iB is free; give Docker more");
    }

    @Test
    void aGoVariantsSecretIsInNoImage() {
        compare("out", Command.TINY, "--runtime=go", "--env=go:GOOGLE_TOKEN=hunter2", "--env=go:GOFLAGS=-tags=mine")
                .output();

        assertThat(cases("out"))
                .singleElement()
                .matches(row -> row.where() == Place.DOCKER && row.status() == Status.OK);
        String images = engine.docker("images", "--all", "--quiet")
                .lines()
                .map(id -> engine.docker("inspect", id) + engine.docker("history", "--no-trunc", id))
                .collect(Collectors.joining());
        assertThat(images.contains("GOFLAGS=-tags=mine"))
                .as("a build variable is used")
                .isTrue();
        assertThat(images.contains("hunter2")).as("the secret is kept").isFalse();
    }

    @Test
    void theUsersCodeRunsInContainersAndACacheIsFound() throws IOException {
        PathUtils.copyDirectory(Command.CHECKOUT.resolve("docs/samples"), folder);
        Files.writeString(
                Files.createDirectory(folder.resolve("node_modules")).resolve("slurp.js"),
                "module.exports = require('fs').readFileSync");
        Files.writeString(
                Files.createDirectory(folder.resolve("src")).resolve("cached.js"),
                "const all = {}; exports.read = (path) => all[path] ??= require('slurp')(path)");
        List<String> options = List.of("--where=docker", "--pull=never", "--runs=1", "--files=20", "--concurrency=2");

        compare("out", options, "before.js", "src/cached.js", "Streamed.java", "reused.go")
                .output();
        Files.writeString(folder.resolve("reused.go"), "package x\nfunc Read(string) ([]byte, error) { return oops }");
        Command broken = compare("broken", options, "reused.go");

        assertThat(cases("out"))
                .allMatch(row -> row.where() == Place.DOCKER && row.status() == Status.OK)
                .extracting(Case::style, row -> row.runs().getFirst().steadyNs() != null)
                .containsExactly(
                        tuple("before", true), tuple("cached", false), tuple("Streamed", true), tuple("reused", true));
        assertThat(broken.status()).isEqualTo(2);
        assertThat(broken.stderr()).contains("reused.go:2", "undefined: oops");
    }

    @Test
    void aFailedBuildQuotesTheCompiler() {
        Command compare = compare("out", Command.TINY, "--where=docker", "--runtime=go", "--flag=go:-nonsense");

        assertThat(compare.status()).isEqualTo(2);
        assertThat(compare.stderr()).containsPattern("cannot build the go image .*not defined: -nonsense");
    }

    @Test
    void withNoImageItRunsLocallyAndSaysSo() {
        env.put("READBENCH_NODE_IMAGE", "absent:1");

        Command compare = compare("out", Command.TINY, "--runtime=java,node");

        compare.output();
        assertThat(compare.stderr()).containsPattern("Running locally: .*absent:1");
        assertThat(cases("out")).hasSize(2).allMatch(row -> row.where() == Place.LOCAL && row.status() == Status.OK);
    }

    @Test
    void withNoEngineItRunsLocallyUnlessDockerWasAskedFor() {
        env.put("DOCKER_HOST", "unix://" + folder.resolve("dead"));

        Command auto = compare("out", Command.TINY, "--runtime=node");
        auto.output();
        Command docker = compare("none", Command.TINY, "--where=docker");

        assertThat(auto.stderr()).startsWith("Running locally: no Docker engine answers");
        assertThat(docker.status()).isEqualTo(2);
        assertThat(docker.stderr())
                .contains("no Docker engine answers at unix://" + folder)
                .hasLineCount(1);
    }

    @Test
    void aCaseOverTheMemoryLimitFailsAndTheOthersFinish() {
        compare(
                        "out",
                        "--runs=1",
                        "--quick",
                        "--files=1",
                        "--size=1KiB,98MiB",
                        "--style=sync",
                        "--pull=never",
                        "--runtime=n=node@docker:stand-in/node",
                        "--memory=100MiB")
                .output();

        assertThat(cases("out")).extracting(Case::status).containsExactly(Status.OK, Status.FAILED);
        assertThat(cases("out").getLast().reason()).contains("out of memory");
    }

    @Test
    void aKilledContainerFailsItsRowAndTheOthersFinish() {
        Command compare = compare("out", Command.TINY, "--runtime=a=node,b=node", hold("a"));

        engine.docker("kill", heldContainer());

        compare.output();
        assertThat(cases("out"))
                .extracting(Case::status, Case::reason)
                .containsExactlyInAnyOrder(
                        tuple(Status.OK, null), tuple(Status.FAILED, "its container was killed in mid-run"));
    }

    @Test
    void turnsRunInContainersAndGraalJsStartsFromItsCache() {
        compare("out", "--runs=1", "--files=50", "--style=sync,callback", "--concurrency=4", "--pull=never")
                .output();

        assertThat(cases("out"))
                .hasSize(7)
                .allMatch(row -> row.where() == Place.DOCKER
                        && row.runs().getFirst().groups().size() == 1);
        assertThat(ResultsFile.read(folder.resolve("out")).runtimes().get(1).engine())
                .contains("AOT cache");
    }

    @Test
    void ctrlCLeavesNothingAndFailsNoRow() {
        // A shell's background job inherits an ignored SIGINT, which a terminal's command does not.
        Commands.need("perl");
        Command compare = Command.start(
                folder,
                env,
                List.of("perl", "-e", "$SIG{INT} = 'DEFAULT'; exec @ARGV"),
                Command.HOME.resolve("bin/compare"),
                List.of("--out=out", Command.TINY, "--runtime=node", hold("node")));
        heldContainer();

        Command.start(
                        folder,
                        env,
                        "bash",
                        "-c",
                        "kill -INT " + compare.process().pid())
                .output();

        assertThat(compare.status()).isEqualTo(130);
        assertThat(compare.stderr()).doesNotContain("Exception");
        assertThat(cases("out")).noneMatch(row -> row.status() == Status.FAILED);
    }

    @Test
    void afterAKillTheContainersEndAndTheNextStartRemovesOnlyThatVolume() throws IOException {
        Command killed = compare("killed", Command.TINY, "--runtime=node", hold("node"));
        heldContainer();
        killed.process().destroyForcibly().onExit().join();
        await().atMost(MINUTE).until(() -> engine.containers().isEmpty());
        List<String> leftover = engine.volumes();
        assertThat(leftover).hasSize(1);

        Command alive = compare("alive", Command.TINY, "--runtime=node", hold("node"));
        String container = heldContainer();
        List<String> inUse = engine.volumes();
        assertThat(inUse).hasSize(1).isNotEqualTo(leftover);
        env.put("READBENCH_LOCK", Files.createTempFile(folder, "lock", "").toString());
        compare("local", Command.TINY, "--runtime=node", "--where=local").output();
        assertThat(engine.volumes()).isEqualTo(inUse);
        assertThat(engine.containers()).containsExactly(container);

        alive.process().destroyForcibly().onExit().join();
        compare("next", Command.TINY, "--runtime=node", "--where=local").output();
    }

    private Command compare(String out, Object... arguments) {
        return Command.start(folder, env, Command.HOME.resolve("bin/compare"), "--out=" + out, List.of(arguments));
    }

    private static String hold(String runtime) {
        return "--flag=" + runtime + ":--import=data:text/javascript;base64,"
                + Base64.getEncoder().encodeToString(HOLD.getBytes(StandardCharsets.UTF_8));
    }

    /** Looks from outside: {@code docker exec} can be killed with a run's leftovers, and then prints its error. */
    private String heldContainer() {
        String find = "for id in $(docker ps -q); do docker top $id | grep -q held-runner && echo $id; done; :";
        return await().atMost(Duration.ofMinutes(5))
                .until(
                        () -> Command.start(folder, env, "sh", "-c", find)
                                .output()
                                .strip(),
                        id -> !id.isEmpty());
    }

    private List<Case> cases(String out) {
        return ResultsFile.read(folder.resolve(out)).cases();
    }
}
