package readbench.core.docker;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.FutureTask;
import org.assertj.core.api.Assertions;
import org.assertj.core.api.ThrowableAssert;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import readbench.core.UsageException;
import readbench.core.fileset.FileSet;
import readbench.core.install.Command;
import readbench.core.launch.Digests;
import readbench.core.launch.Exit;
import readbench.core.launch.LiveRunner;
import readbench.core.launch.MissingRuntimeException;
import readbench.core.launch.Runner;
import readbench.core.launch.Stage;
import readbench.core.protocol.Fields;
import readbench.core.protocol.RunnerException;
import readbench.core.protocol.Turn;
import readbench.core.runtime.Kind;
import readbench.core.runtime.RuntimeSpec;

/** The launcher on a real engine. Most runners here are shell scripts, whose job is $1 and whose result is $2. */
@ExtendWith(PrivateEngine.Shared.class)
class DockerLauncherIT {
    private static final Duration MINUTE = Duration.ofMinutes(1);
    private static final Fields DESCRIBE = new Fields(Map.of("task", "describe"));
    /** Runs the job's one value as a script. */
    private static final List<String> OBEY = List.of("sh", "-c", "read -r job <$1; eval \"${job#do=}\"", "sh");

    /** Runs the last part of each command as a script, then replies with its pid. */
    private static final Fields OBEY_TURNS = job(
            "{ read -r _; read -r pipe; } <$1; while read -r _ _ _ _ it; do eval \"$it\"; { echo pid=$$; echo; } >$2; done <${pipe#*=}");

    private final List<String> said = new ArrayList<>();
    private PrivateEngine engine;
    private DockerLauncher launcher;

    @TempDir
    Path scratch;

    @BeforeAll
    static void needsAnEngine() {
        PrivateEngine.needs();
    }

    @BeforeEach
    void connect(PrivateEngine shared) throws Exception {
        engine = shared;
        engine.standIns("bare", "node");
        connect(null, null, List.of());
    }

    @AfterEach
    void nothingIsLeft() {
        launcher.close();
        launcher.close();
        assertThat(engine.containers()).isEmpty();
        assertThat(engine.volumes()).isEmpty();
        assertThat(engine.home().cache().resolve("leases")).isEmptyDirectory();
    }

    @ParameterizedTest
    @ValueSource(strings = {"stand-in/node", "stand-in/bare"})
    void stampsTheLaunchInsideTheContainer(String image) throws Exception {
        Runner runner = launcher.start(script(image));
        Instant before = Instant.now();

        Exit exit = runner.run(job("node -p '`now=${Date.now()}`' >$2"), MINUTE);

        Instant launched = Instant.EPOCH.plusNanos(exit.launchedEpochNs());
        assertThat(launched)
                .isBetween(
                        before.minusMillis(10),
                        Instant.ofEpochMilli(exit.result().number("now")));
        assertThat(launched.plusNanos(exit.processNs())).isAfter(launched).isBefore(Instant.now());
        assertThat(runner.facts().containsKey("start-up clock")).isEqualTo(image.endsWith("bare"));
    }

    @Test
    void carriesAnyTextInAndOut() throws Exception {
        String awkward = "it's \"$HOME\" `id` %s \\ é 日本\nEOF\n";
        Runner runner = launcher.start(new RuntimeSpec(
                "echo",
                Kind.CUSTOM,
                null,
                "stand-in/node",
                List.of(),
                Map.of("ODD", "a 'b' $c"),
                77,
                List.of("sh", "-c", "{ cat $1; echo odd=$ODD; echo limit=$(ulimit -n); } >$2", "sh"),
                true));

        Exit exit = runner.run(new Fields(Map.of("text", awkward.repeat(20_000))), MINUTE);

        assertThat(exit.result().values())
                .isEqualTo(Map.of("text", awkward.repeat(20_000), "odd", "a 'b' $c", "limit", "77"));
    }

    @Test
    void confinesTheRunnerAndRecordsItsLimits() throws Exception {
        connect(0.5, 200L << 20, List.of());
        Runner runner = launcher.start(script("stand-in/node"));

        Fields seen =
                result(runner, "{ echo net=$(ls /sys/class/net); echo caps=$(grep CapBnd /proc/self/status); } >$2");

        assertThat(seen.values()).isEqualTo(Map.of("net", "lo", "caps", "CapBnd: 0000000000000000"));
        assertThat(runner.facts())
                .containsEntry("image id", engine.docker("inspect", "--format={{.Id}}", "stand-in/node"))
                .containsEntry("mount", "volume")
                .containsEntry(
                        "file system", Files.getFileStore(engine.home().cache()).type())
                .containsEntry("kernel", System.getProperty("os.version"))
                .containsEntry("CPU set", "0")
                .containsEntry("CPU limit", "0.5")
                .containsEntry("memory limit", "209715200 bytes");
        assertThatThrownBy(() -> connect(100_000.0, null, List.of()))
                .isInstanceOf(UsageException.class)
                .hasMessageContaining("--cpus");
    }

    @Test
    void bindsTheUsersFilesReadOnly() throws Exception {
        Path root = Files.createDirectory(scratch.toRealPath().resolve("a:b, c"));
        Files.writeString(root.resolve("mine"), "kept");
        connect(null, null, List.of(root));
        Runner runner = launcher.start(script("stand-in/bare"));
        Stage stage = launcher.stage(new FileSet(root, List.of("mine"), 4, 4, false, Map.of()));

        assertThat(result(runner, "read text <" + stage.root() + "/mine; echo text=$text >$2")
                        .text("text"))
                .isEqualTo("kept");
        assertThat(cause(() -> runner.run(job("echo >" + stage.root() + "/mine"), MINUTE)))
                .contains("Read-only file system");
        assertThat(root.resolve("mine")).hasContent("kept");
        assertThat(runner.facts()).containsEntry("mount", "bind, read-only");
    }

    @Test
    void aMountBelowTheUsersFolderIsReadOnlyToo() throws Exception {
        Path root = Files.createDirectory(scratch.toRealPath().resolve("root"));
        Path below = Files.createDirectory(root.resolve("a disk"));
        Command.start(scratch, Map.of(), "mount", "-t", "tmpfs", "tmpfs", below).output();
        try {
            Files.writeString(below.resolve("mine"), "kept");
            connect(null, null, List.of(root));
            Runner runner = launcher.start(script("stand-in/bare"));
            Stage stage = launcher.stage(new FileSet(root, List.of("a disk/mine"), 4, 4, false, Map.of()));
            String file = "'" + stage.root() + "/a disk/mine'";

            assertThat(result(runner, "read text <" + file + "; echo text=$text >$2")
                            .text("text"))
                    .isEqualTo("kept");
            assertThat(cause(() -> runner.run(job("echo >" + file), MINUTE))).contains("Read-only file system");
            assertThat(below.resolve("mine")).hasContent("kept");
        } finally {
            launcher.close();
            Command.start(scratch, Map.of(), "umount", below).output();
        }
    }

    @Test
    void runtimesShareGeneratedFilesAndCopiesComeBack() throws Exception {
        Runner writer = launcher.start(script("stand-in/bare"));
        Runner reader = launcher.start(script("stand-in/node"));
        Stage first = launcher.stage(generated("one"));
        Stage second = launcher.stage(generated("two"));

        result(writer, "echo written >" + second.copies() + "/0; echo >$2");
        result(reader, "cat " + first.root() + "/d/é " + second.root() + "/d/é >" + second.copies() + "/1; echo >$2");

        assertThat(copies(first)).isEmpty();
        assertThat(copies(second)).isEqualTo(Map.of("0", "written\n", "1", "onetwo"));
        assertThat(copies(second)).isEmpty();
        result(writer, "echo again >" + second.copies() + "/0 && echo >$2");
    }

    @Test
    void strayOutputAndStrayChildrenChangeNothing() throws Exception {
        Runner runner = launcher.start(script("stand-in/node"));

        result(runner, "node -e 'process.stderr.write(Buffer.alloc(1e7))'; sleep 600 & echo a=b >$2");

        assertThat(result(runner, "echo a=c >$2").values()).isEqualTo(Map.of("a", "c"));
        assertThat(processes()).doesNotContain("sleep 600");
        assertThat(cause(() -> runner.run(job("echo broken >&2; exit 3"), MINUTE)))
                .contains("status 3", "broken");
        assertThat(cause(() -> runner.run(job("exit 0"), MINUTE))).contains("without writing a result");
    }

    @Test
    void aTimeoutEndsTheWholeTree() throws Exception {
        Runner runner = launcher.start(script("stand-in/node"));

        assertThat(cause(() -> runner.run(job("trap '' TERM; sleep 600 & sleep 600"), Duration.ofMillis(300))))
                .contains("ran out of time");
        assertThat(processes()).doesNotContain("sleep 600");
        result(runner, "echo >$2");
    }

    @ParameterizedTest
    @ValueSource(strings = {"stand-in/node", "stand-in/bare"})
    void aLiveRunnerThatDiesOrHangsLeavesTheOthersInItsContainer(String image) throws Exception {
        Runner runner = launcher.start(script(image));
        try (LiveRunner survivor = runner.open(OBEY_TURNS)) {
            String pid = take(survivor, ":", MINUTE).text("pid");
            assertThat(survivor.residentBytes()).isBetween(100_000L, 100_000_000L);
            try (LiveRunner dying = runner.open(OBEY_TURNS);
                    LiveRunner hanging = runner.open(OBEY_TURNS);
                    LiveRunner large = runner.open(OBEY_TURNS)) {
                assertThat(cause(() ->
                                large.take(new Turn(0, 0, 0, 0, "exec node -e 'for (;;);'", null), MINUTE, 10 << 20)))
                        .contains("ceiling of 10 MiB");
                assertThat(take(dying, "read -r _ _ state _ </proc/" + pid + "/stat; echo state=$state >$2", MINUTE)
                                .text("state"))
                        .isEqualTo("T");
                assertThat(cause(() -> take(dying, "echo broken; exit 3", MINUTE)))
                        .contains("status 3", "broken");
                assertThat(cause(() -> take(hanging, "node -e 'for (;;) \"spinning\"'", Duration.ofSeconds(1))))
                        .contains("ran out of time");
            }
            assertThat(processes()).doesNotContain("spinning");
            assertThat(take(survivor, ":", MINUTE).text("pid")).isEqualTo(pid);
        }
        assertThat(processes()).doesNotContain("read -r");
    }

    @Test
    void aRunOverTheMemoryLimitFailsAlone() throws Exception {
        connect(null, 100L << 20, List.of());
        Runner runner = launcher.start(script("stand-in/bare"));

        assertThat(cause(() -> runner.run(job("node -e 'Buffer.alloc(4e8, 1)'"), MINUTE)))
                .contains("out of memory", "100 MiB");
        assertThat(cause(() -> runner.run(job("exit 3"), MINUTE))).contains("status 3");
        result(runner, "echo >$2");
    }

    @Test
    void aKilledContainerFailsOneRunAndKeepsTheFiles() throws Exception {
        Runner runner = launcher.start(script("stand-in/node"));
        Stage stage = launcher.stage(generated("text=still here"));
        FutureTask<Exit> run = sleeping(runner);

        engine.docker("kill", engine.containers().getFirst());

        assertThatThrownBy(run::get).hasMessageContaining("container was killed");
        assertThat(copies(stage)).isEmpty();
        assertThat(result(runner, "cat " + stage.root() + "/d/é >$2").text("text"))
                .isEqualTo("still here");
        assertThat(engine.containers()).hasSize(1);
    }

    @Test
    void closingInterruptsARunInsteadOfFailingIt() throws Exception {
        FutureTask<Exit> run = sleeping(launcher.start(script("stand-in/node")));

        launcher.close();

        assertThatThrownBy(run::get).hasCauseInstanceOf(InterruptedIOException.class);
        assertThatThrownBy(() -> launcher.start(script("stand-in/node"))).isInstanceOf(InterruptedIOException.class);
    }

    @Test
    void rebuildsAnImageOnlyWhenItsInputsChange() throws Exception {
        engine.docker("tag", "stand-in/bare", "mine:1");
        Runner first = launcher.start(node("mine:1"));
        Runner again = launcher.start(node("mine:1"));
        assertThat(first.run(DESCRIBE, MINUTE).result().list("styles")).contains("sync");
        assertThat(again.facts()).containsEntry("image id", first.facts().get("image id"));
        assertThat(said).containsExactly("Building the node image on mine:1.");

        engine.docker("tag", "stand-in/node", "mine:1");

        assertThat(launcher.start(node("mine:1")).facts().get("image id"))
                .isNotEqualTo(first.facts().get("image id"));
    }

    @Test
    void saysWhyAnImageWillNotDo() throws Exception {
        Path nothing = Files.write(scratch.resolve("empty.tar"), new byte[1024]);
        engine.docker("import", nothing.toString(), "no-shell");
        Files.writeString(scratch.resolve("config.json"), """
                {"architecture": "s390x", "os": "linux", "rootfs": {"type": "layers", "diff_ids": ["sha256:%s"]}}
                """.formatted(Digests.sha256(List.of(), nothing)));
        Files.writeString(scratch.resolve("manifest.json"), """
                [{"Config": "config.json", "RepoTags": ["foreign:latest"], "Layers": ["empty.tar"]}]
                """);
        Command.start(scratch, engine.env(), "sh", "-c", "tar -c *.json empty.tar | docker load")
                .output();
        RuntimeSpec bun =
                new RuntimeSpec("b", Kind.BUN, null, "stand-in/bare", List.of(), Map.of(), null, List.of(), true);

        Map.of(
                        node("absent:1"),
                        "has no image absent:1, and --pull is never",
                        node("foreign"),
                        "is for s390x and would be emulated",
                        node("no-shell"),
                        "cannot start a shell in no-shell",
                        node("../containers"),
                        "is not the name of an image",
                        bun,
                        "has no bun on its PATH")
                .forEach((runtime, why) -> assertThatThrownBy(() -> launcher.start(runtime))
                        .isInstanceOf(MissingRuntimeException.class)
                        .hasMessageContaining(why));
    }

    private void connect(Double cpus, Long memoryBytes, List<Path> roots) throws MissingRuntimeException {
        if (launcher != null) {
            launcher.close();
        }
        launcher = engine.connect(
                new DockerOptions(engine.home(), scratch, false, cpus, memoryBytes, roots, List.of(), said::add));
    }

    private FutureTask<Exit> sleeping(Runner runner) {
        FutureTask<Exit> run = new FutureTask<>(() -> runner.run(job("sleep 600"), MINUTE));
        Thread.ofPlatform().start(run);
        await().atMost(MINUTE).until(() -> processes().contains("sleep 600"));
        return run;
    }

    private String processes() {
        return engine.containers().stream()
                .map(id -> engine.docker("top", id))
                .toList()
                .toString();
    }

    private FileSet generated(String content) throws IOException {
        Path root = Files.createTempDirectory(scratch, "files");
        Files.writeString(Files.createDirectory(root.resolve("d")).resolve("é"), content);
        return new FileSet(root, List.of("d/é", "d/é"), 2L * content.length(), content.length(), true, Map.of());
    }

    private static Map<String, String> copies(Stage stage) throws IOException {
        Map<String, String> copies = new TreeMap<>();
        stage.takeCopies(
                (name, content, _) -> copies.put(name, new String(content.readAllBytes(), StandardCharsets.UTF_8)));
        return copies;
    }

    private static RuntimeSpec script(String image) {
        return new RuntimeSpec("script", Kind.CUSTOM, null, image, List.of(), Map.of(), null, OBEY, true);
    }

    private static RuntimeSpec node(String image) {
        return new RuntimeSpec("n", Kind.NODE, null, image, List.of(), Map.of(), null, List.of(), true);
    }

    private static Fields job(String script) {
        return new Fields(Map.of("do", script));
    }

    private static Fields result(Runner runner, String script) throws Exception {
        return runner.run(job(script), MINUTE).result();
    }

    private static String cause(ThrowableAssert.ThrowingCallable run) {
        return Assertions.catchThrowableOfType(RunnerException.class, run).getMessage();
    }

    private static Fields take(LiveRunner runner, String script, Duration timeout) throws Exception {
        return runner.take(new Turn(0, 0, 0, 0, script, null), timeout, Long.MAX_VALUE);
    }
}
