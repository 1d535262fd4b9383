package readbench.core.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.awaitility.Awaitility;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import readbench.core.Commands;
import readbench.core.install.Command;
import readbench.report.model.Case;
import readbench.report.model.Run;

/** Whole commands whose readers start child processes or are suspended. */
class RunnerProcessesIT {
    private static final String OPTIONS = "--out out --where local --runtime node --runs 1 --files 2 --concurrency 1";
    private static final long CHILD_CPU_NS = 300_000_000;

    /** Allocates 200 MiB, and exits once it has used CHILD_CPU_NS. */
    private static final String RUN_CHILD = """
            childProcess.execFileSync(process.execPath, ["-e", `Buffer.alloc(200 << 20, 1);
              for (let used = 0; used < 300000; used = process.cpuUsage().user + process.cpuUsage().system);`]);
            """;

    private static final String START_DAEMON = """
            const daemon = childProcess.spawn(process.execPath, ["-e", "setTimeout(() => {}, 120000)"],
              { detached: true, stdio: "ignore" });
            daemon.unref();
            fs.appendFileSync("pids", daemon.pid + "\\n");
            """;

    @TempDir
    Path directory;

    @BeforeAll
    static void requireNode() {
        Commands.need("node");
    }

    @AfterEach
    void killDaemons() throws IOException {
        listRunningDaemons().forEach(pid -> ProcessHandle.of(pid).ifPresent(ProcessHandle::destroyForcibly));
    }

    @Test
    void aFirstPassIncludesItsOwnChildAndNoneOfTheVerifyingPasses() throws IOException {
        writeReader("child.js", "", RUN_CHILD);

        Run run = measureCases("child.js --quick").getFirst().runs().getFirst();

        assertThat(run.userNs() + run.systemNs()).isBetween(CHILD_CPU_NS, 2 * CHILD_CPU_NS);
        assertThat(run.peakRssBytes()).isBetween(200L << 20, 400L << 20);
    }

    @Test
    void aSteadyPassIncludesItsChild() throws IOException {
        writeReader("child.js", "", RUN_CHILD);

        Run run = measureCases("child.js").getFirst().runs().getFirst();

        assertThat(run.steadyPasses()).isPositive();
        assertThat(run.userNs() + run.systemNs()).isBetween(CHILD_CPU_NS * 9 / 10, CHILD_CPU_NS * 3 / 2);
    }

    @Test
    void aChildCountsAgainstTheMemoryLimit() throws IOException {
        writeReader("child.js", "", RUN_CHILD);

        assertThat(measureCases("child.js --quick --memory 180MiB").getFirst().reason())
                .contains("out of memory");
    }

    @Test
    void noDetachedChildOutlivesTheCommand() throws IOException {
        writeReader("daemon.js", START_DAEMON, "");

        assertThat(measureCases("daemon.js --quick")).allMatch(Case::ranked);

        assertThat(directory.resolve("pids")).isNotEmptyFile();
        assertThat(listRunningDaemons()).isEmpty();
    }

    @Test
    void noDetachedChildOutlivesAKilledCommand() throws Exception {
        writeReader("daemon.js", "", START_DAEMON + "Atomics.wait(sleeper, 0, 0);");
        Command command = Compare.in(directory).start("daemon.js --quick " + OPTIONS);
        Compare.await(() -> !listRunningDaemons().isEmpty());

        command.process().destroyForcibly();

        Awaitility.await().atMost(Duration.ofSeconds(30)).until(this::listRunningDaemons, List::isEmpty);
    }

    @Test
    void aSuspensionLongerThanTheTimeoutFailsNothing() throws Exception {
        writeReader("blocked.js", "", """
                fs.writeFileSync("started", "");
                while (!fs.existsSync("resumed")) Atomics.wait(sleeper, 0, 0, 10);
                """);
        Compare compare = Compare.in(directory);
        Command command = compare.start("blocked.js --quick --timeout 6s " + OPTIONS);
        Compare.await(() -> Files.exists(directory.resolve("started")));

        sendSignal("STOP", command);
        Thread.sleep(Duration.ofSeconds(7));
        sendSignal("CONT", command);
        Thread.sleep(Duration.ofMillis(300));
        Files.createFile(directory.resolve("resumed"));

        command.output();
        assertThat(compare.results().cases().getFirst().runs())
                .singleElement()
                .satisfies(run -> assertThat(Duration.ofNanos(run.firstNs())).isLessThan(Duration.ofSeconds(6)));
    }

    @Test
    void aReaderWhoseLeaseExpiresIsRetriedWithoutSuspension() throws IOException {
        writeReader("lease.js", "let renewed;", """
                if (Date.now() - renewed > 1000) throw new Error("the lease expired");
                renewed = Date.now();
                """);
        writeReader("rival.js", "let passCount = 0;", "if (++passCount === 100) Atomics.wait(sleeper, 0, 0, 1500);");
        Compare compare = Compare.in(directory);

        Command command = compare.start("lease.js rival.js " + OPTIONS);

        command.status();
        assertThat(command.stderr())
                .containsPattern("lease.* suspended for [1-9]\\d*\\.\\d s")
                .contains("the lease expired");
        assertThat(compare.results().cases()).hasSize(2).allMatch(Case::ranked);
    }

    private void writeReader(String name, String onLoad, String onPass) throws IOException {
        Files.writeString(directory.resolve(name), """
                const fs = require("node:fs");
                const childProcess = require("node:child_process");
                const sleeper = new Int32Array(new SharedArrayBuffer(4));
                %s
                exports.readAll = (paths) => {
                  %s
                  return paths.map((path) => fs.readFileSync(path));
                };
                """.formatted(onLoad, onPass));
    }

    private List<Case> measureCases(String arguments) {
        Compare compare = Compare.in(directory);
        compare.start(arguments + " " + OPTIONS).status();
        return compare.results().cases();
    }

    private List<Long> listRunningDaemons() throws IOException {
        Path pids = directory.resolve("pids");
        return Files.exists(pids)
                ? Files.readAllLines(pids).stream()
                        .map(Long::valueOf)
                        .filter(Compare::running)
                        .toList()
                : List.of();
    }

    private void sendSignal(String signal, Command command) {
        Command.start(
                        directory,
                        Map.of(),
                        "sh",
                        "-c",
                        "kill -" + signal + " " + command.process().pid())
                .output();
    }
}
