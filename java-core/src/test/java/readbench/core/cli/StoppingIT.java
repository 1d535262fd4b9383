package readbench.core.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import readbench.core.Commands;
import readbench.core.install.Command;
import readbench.report.model.Case;
import readbench.report.model.Results;
import readbench.report.model.Run;
import readbench.report.model.Status;

/** Commands that are stopped, killed, resumed or made to wait. */
class StoppingIT {
    private static final String PLAN = "--out out --quick --runs 6 --style sync --dir tree --data-dir data";

    @TempDir
    Path folder;

    private Compare compare;
    private String options;

    /** While the file {@code hold} exists, a run notes its pid and waits. The third run makes that file. */
    @BeforeEach
    void prepareARunThatHangs() throws IOException {
        compare = Compare.in(folder);
        Files.writeString(Files.createDirectory(folder.resolve("tree")).resolve("file"), "content");
        Files.createDirectory(folder.resolve("data"));
        options = PLAN + compare.preloading("held", """
                fs.appendFileSync('launches', '.');
                if (fs.statSync('launches').size === 3) { fs.writeFileSync('hold.new', String(process.pid)); fs.renameSync('hold.new', 'hold'); }
                while (fs.existsSync('hold')) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 20);
                """);
    }

    private long awaitHeldRunner(Command command) throws Exception {
        Compare.await(
                () -> Files.exists(folder.resolve("hold")) || !command.process().isAlive());
        assertThat(folder.resolve("hold")).as(command::stderr).exists();
        return Long.parseLong(Files.readString(folder.resolve("hold")));
    }

    @ParameterizedTest
    @ValueSource(strings = {"INT", "TERM"})
    void aSignalLeavesAPartialReportAndNothingElse(String signal) throws Exception {
        // A shell's background job inherits an ignored SIGINT, which a terminal's command does not.
        Commands.need("perl");
        Command command = Command.start(
                folder,
                compare.env(),
                Stream.concat(
                                Stream.of(
                                        "perl",
                                        "-e",
                                        "$SIG{INT} = 'DEFAULT'; exec @ARGV",
                                        Command.HOME + "/bin/compare"),
                                Stream.of(options.split(" ")))
                        .toArray());
        long runner = awaitHeldRunner(command);
        Commands.run("kill", "-" + signal, Long.toString(command.process().pid()));
        assertThat(command.status()).isEqualTo(130);
        assertThat(compare.results().complete()).isFalse();
        assertThat(compare.results().cases())
                .singleElement()
                .matches(row -> row.status() == Status.OK && row.runs().size() == 2);
        assertThat(Files.readString(compare.out().resolve("report.html"))).containsIgnoringCase("partial");
        assertThat(Compare.running(runner)).isFalse();
        assertThat(folder.resolve("data")).isEmptyDirectory();
    }

    @Test
    void afterKill9TheRunnerEndsAndResumeKeepsEveryFinishedRun() throws Exception {
        // Any other test's command that shared the cache would remove what the kill leaves.
        compare = compare.with("XDG_CACHE_HOME", folder.resolve("cache").toString());
        Command command = compare.start(options);
        long runner = awaitHeldRunner(command);
        command.process().destroyForcibly().waitFor();
        Compare.await(() -> !Compare.running(runner));
        List<Run> before = compare.results().cases().getFirst().runs();
        assertThat(before).hasSize(2);
        assertThat(folder.resolve("data")).isNotEmptyDirectory();
        Files.writeString(compare.out().resolve(".readbench"), "{\"outcome\":{\"ind", StandardOpenOption.APPEND);
        Files.delete(folder.resolve("hold"));

        compare.start(options + " --resume").output();
        assertThat(compare.results().complete()).isTrue();
        assertThat(compare.results().cases().getFirst().runs()).hasSize(6).startsWith(before.toArray(Run[]::new));
        assertThat(compare.recordedRuns()).isEqualTo(6);
        assertThat(folder.resolve("data")).isEmptyDirectory();
    }

    @Test
    void resumeRefusesOtherFilesOptionsOrRuntimes() throws Exception {
        Command first = compare.start(options);
        awaitHeldRunner(first);
        first.process().destroy();
        first.status();
        assertRefused(
                compare.with("NODE_OPTIONS", "--jitless").start("--resume --out out"), "the runtime held has changed");
        assertRefused(compare.start("--resume --out out --runs 9"), "--runs differs from the recorded plan");
        Files.writeString(folder.resolve("tree/file"), "CONTENT");
        assertRefused(compare.start("--resume --out out"), "a file has changed");
        assertThat(compare.recordedRuns()).isEqualTo(2);
    }

    private static void assertRefused(Command command, String cause) {
        assertThat(command.status()).isEqualTo(2);
        assertThat(command.stderr()).contains(cause);
    }

    @Test
    void maxTimeEndsTheCommandWithoutFailingTheCase() {
        Results results = compare.measure(options.replace("--out out ", "") + " --max-time 15s");
        assertThat(results.complete()).isFalse();
        assertThat(results.cases()).allMatch(Case::ranked);
    }

    @Test
    void aSecondCommandWaitsForTheFirstAndSaysSo() throws Exception {
        Command first = compare.start(options);
        awaitHeldRunner(first);
        Command second = compare.start("--out second --quick --runs 1 --files 1 --runtime node --style sync");
        Compare.await(() -> second.stderr().contains("waiting"));
        assertThat(second.stderr().lines()).hasSize(1);
        Files.delete(folder.resolve("hold"));
        first.output();
        second.output();
    }

    @Test
    void maxTimeCountsTheWaitForAnotherCommand() throws IOException {
        try (FileChannel lock = FileChannel.open(Files.createFile(folder.resolve("lock")), StandardOpenOption.WRITE)) {
            lock.lock();
            Command command = compare.start(options + " --max-time 1s");
            assertThat(command.status()).isOne();
            assertThat(command.stderr()).contains("--max-time ended before anything was measured");
        }
    }

    @Test
    void aRunnerKilledWhileDescribingItselfIsAskedAgain() throws IOException {
        Files.writeString(folder.resolve("once.js"), """
                const fs = require("node:fs");
                if (!fs.existsSync("killed")) { fs.writeFileSync("killed", ""); process.kill(process.pid, "SIGKILL"); }""");
        assertThat(compare.measure(
                                "--quick --runs 1 --files 1 --style sync --runtime node --flag node:--require=./once.js")
                        .cases())
                .singleElement()
                .matches(Case::ranked);
        assertThat(folder.resolve("killed")).exists();
    }

    @Test
    void aFullDiskIsAClearErrorThatSpoilsNothing() throws Exception {
        Commands.mountTmpfs(Files.createDirectory(compare.out()), "4m");
        try {
            Command command = compare.start(options);
            awaitHeldRunner(command);
            assertThatThrownBy(() -> Files.write(compare.out().resolve("filler"), new byte[4 << 20]))
                    .hasMessageContaining("No space");
            Files.delete(folder.resolve("hold"));
            assertThat(command.status()).isOne();
            assertThat(command.stderr()).contains("No space left on device").doesNotContain("Exception");
            assertThat(compare.results().cases().getFirst().runs()).hasSize(2);
            Files.delete(compare.out().resolve("filler"));
            assertThat(compare.measure("--resume").complete()).isTrue();
        } finally {
            Commands.run("umount", compare.out().toString());
        }
    }
}
