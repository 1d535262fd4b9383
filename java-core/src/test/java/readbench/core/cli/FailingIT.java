package readbench.core.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import readbench.core.Commands;
import readbench.core.install.Command;
import readbench.report.model.Case;
import readbench.report.model.Status;

/** Runners that go wrong: each fails its own row, with the cause, and the rest go on. */
class FailingIT {
    private static final String SMALL = "--out out --quick --runs 2 --files 200 --runtime node ";

    @TempDir
    Path folder;

    private Compare compare;

    @BeforeEach
    void needNode() {
        Commands.need("node");
        compare = Compare.in(folder);
    }

    private Case failedBesideAHealthyNode() {
        List<Case> cases = compare.results().cases();
        assertThat(cases).map(Case::status).containsExactly(Status.OK, Status.FAILED);
        assertThat(cases.getFirst().runs()).hasSize(2);
        assertThat(compare.results().comparisons()).isEmpty();
        return cases.getLast();
    }

    @Test
    void aWrongAnswerIsNotRankedAndFailsTheCommand() throws IOException {
        String cheat = compare.preloading(
                "cheat",
                "const read = fs.readFileSync; fs.readFileSync = (...a) => read(...a).length === 2732 ? read(...a).fill(0, 9, 10) : read(...a);");
        assertThat(compare.start(SMALL + "--style sync" + cheat).status()).isOne();
        assertThat(failedBesideAHealthyNode().reason())
                .startsWith("wrong answer")
                .contains("checksum mismatch");
    }

    @Test
    void runningOutOfDescriptorsIsAFinding() {
        // Node closes a smaller file in the job that opens it.
        compare.start(SMALL + "--size 600KiB --style await --concurrency all --runtime few=node --open-files few:64")
                .output();
        assertThat(failedBesideAHealthyNode().reason())
                .startsWith("ran out of file descriptors (EMFILE)")
                .doesNotContain("readbench-");
        // Node can learn its limit only from /proc.
        assertThat(compare.results().runtimes().getLast().openFiles())
                .isEqualTo(OS.LINUX.isCurrentOs() ? Long.valueOf(64) : null);
    }

    @Test
    void theCeilingEndsARunnerThatKeepsGrowing() throws IOException {
        String hog = compare.preloading(
                "hog",
                "globalThis.held = Buffer.alloc(400e6, 1); Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 60e3);");
        compare.start(SMALL + "--style sync --memory 256MiB" + hog).output();
        assertThat(failedBesideAHealthyNode().reason()).contains("memory", "256 MiB");
    }

    @Test
    void aTimeoutEndsAGrandchildThatIgnoresSigterm() throws Exception {
        String stuck = compare.preloading(
                "stuck",
                "require('node:child_process').spawnSync('sh', ['-c', 'trap \"\" TERM; sleep 600 & echo $! > grandchild; wait']);");
        compare.start(SMALL + "--style sync --timeout 5s" + stuck).output();
        assertThat(failedBesideAHealthyNode().reason()).contains("ran out of time", "5 s");
        long grandchild =
                Long.parseLong(Files.readString(folder.resolve("grandchild")).strip());
        Compare.await(() -> !Compare.running(grandchild));
    }

    @Test
    void aCrashNamesItsSignal() throws IOException {
        compare.start(SMALL + "--style sync" + compare.preloading("doomed", "process.kill(process.pid, 'SIGKILL');"))
                .output();
        assertThat(failedBesideAHealthyNode().reason()).startsWith("the runner was killed by signal 9");
    }

    @Test
    void aFileThatChangesIsNotBlamedOnTheRunner() throws IOException {
        Files.writeString(Files.createDirectory(folder.resolve("tree")).resolve("growing.log"), "a");
        Command command = compare.start("--out out --quick --style sync --dir tree"
                + compare.preloading("writer", "fs.appendFileSync('tree/growing.log', 'b');"));
        assertThat(command.status()).isOne();
        assertThat(command.stderr()).contains("growing.log changed during the run");
        assertThat(compare.results().complete()).isFalse();
        assertThat(compare.results().cases())
                .singleElement()
                .extracting(Case::status)
                .isEqualTo(Status.OK);
    }
}
