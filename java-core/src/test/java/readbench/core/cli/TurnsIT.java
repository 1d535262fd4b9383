package readbench.core.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import readbench.core.Commands;
import readbench.core.install.Command;
import readbench.report.model.Case;
import readbench.report.model.RuntimeInfo;
import readbench.report.store.ResultsFile;

/** Real runners that take turns, several of them alive at once. */
class TurnsIT {
    private static final String THREE = "--out out --runs 2 --files 20 --style sync --runtime a=node,b=node";

    @TempDir
    Path folder;

    private Compare compare;

    @BeforeEach
    void needNode() {
        Commands.need("node");
        compare = Compare.in(folder);
    }

    /** A Node variant that runs this script in place of its reply to its third timed turn. */
    private String inATimedTurn(String script) throws IOException {
        Path file = Files.writeString(folder.resolve("odd.js"), """
                const fs = require("node:fs");
                const write = fs.writeFileSync;
                let timed = 0;
                fs.writeFileSync = (file, text) => {
                  if (Number(/turn_ns=(\\d+)/.exec(text)?.[1]) < 50e6 && ++timed === 3) { %s }
                  write(file, text);
                };
                """.formatted(script));
        return " --runtime odd=node --flag odd:--require=" + file;
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            process.kill(process.pid, "SIGKILL");                       | --seed 1        | killed by signal 9
            for (;;);                                                   | --timeout 15s   | ran out of time
            globalThis.held = Buffer.alloc(600e6, 1); for (;;);         | --memory 512MiB | ceiling of 512 MiB
            """)
    void oneThatFailsCostsOnlyItsOwnRow(String script, String option, String reason) throws IOException {
        compare.start(THREE + inATimedTurn(script) + " " + option).output();

        List<Case> cases = compare.results().cases();
        assertThat(cases).map(row -> row.runs().size()).containsExactly(2, 2, 0);
        assertThat(cases.getLast().reason()).contains(reason);
    }

    @ParameterizedTest
    @ValueSource(strings = {"TERM", "KILL"})
    void waitingRunnersUseNoCpuAndNoneOutlivesTheCommand(String signal) throws Exception {
        Files.writeString(folder.resolve("busy.js"), """
                const { Worker, isMainThread } = require("node:worker_threads");
                if (isMainThread) new Worker("for (;;);", { eval: true });""");
        Command command =
                compare.start(THREE + " --flag a:--require=./busy.js" + inATimedTurn("write('held', ''); for (;;);"));
        Compare.await(() -> Files.exists(folder.resolve("held")));
        List<ProcessHandle> family = command.process().descendants().toList();
        ProcessHandle busy = family.stream()
                .filter(each -> each.info().command().orElse("").endsWith("node")
                        && each.info().commandLine().orElse("").contains("busy.js"))
                .findFirst()
                .orElseThrow();
        // On macOS the JDK reports the CPU time of no process but its own. State T is "stopped".
        assertThat(Commands.run("ps", "-o", "state=", "-p", Long.toString(busy.pid())))
                .startsWith("T");

        Commands.run("kill", "-" + signal, Long.toString(command.process().pid()));

        command.status();
        Compare.await(() -> family.stream().noneMatch(each -> Compare.running(each.pid())));
        assertThat(compare.results().complete()).isFalse();
        assertThat(compare.results().cases()).hasSize(3).allMatch(Case::ranked);
    }

    @Test
    void graalJsStartsFromItsCacheUnlessAVariantHasAJvmFlag() {
        String small = "--quick --runs 1 --files 5 --style sync --runtime graaljs";
        assertThat(compare.with("JAVA_TOOL_OPTIONS", "")
                        .measure(small)
                        .runtimes()
                        .getFirst()
                        .engine())
                .isEqualTo("Interpreted, from an AOT cache");

        compare.start(small + ",z=graaljs --flag z:-XX:+UseZGC --out flagged").output();
        assertThat(ResultsFile.read(folder.resolve("flagged")).runtimes())
                .map(RuntimeInfo::engine)
                .containsOnly("Interpreted");
    }
}
