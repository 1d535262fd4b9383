package readbench.core.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import readbench.core.Commands;
import readbench.core.install.Command;
import readbench.core.launch.Digests;
import readbench.report.model.Case;
import readbench.report.model.Concurrency;
import readbench.report.model.Operation;
import readbench.report.model.Results;
import readbench.report.model.Style;
import readbench.report.store.ResultsFile;

/** The user's own readers, and ours as printed files, on the real runtimes. */
class OwnCodeIT {
    private static final Path SAMPLES = Command.CHECKOUT.resolve("docs/samples");
    private static final String SMALL = "--files 20 --runs 1 --concurrency 4 ";

    @TempDir
    Path folder;

    private Compare compare;

    @BeforeEach
    void copySamples() throws IOException {
        Commands.need("node");
        compare = Compare.in(folder);
        PathUtils.copyDirectory(SAMPLES, folder);
    }

    private static List<String> ranked(Results results) {
        return results.cases().stream()
                .filter(Case::ranked)
                .map(row -> row.runtime() + " " + row.style() + " " + row.concurrency())
                .toList();
    }

    @Test
    void theSamplesAreMeasuredAndOnlyTheirHashesShared() throws IOException {
        Commands.need("go");
        Results results = compare.measure(SMALL + "before.js after.js Streamed.java reused.go --baseline before.js");

        assertThat(ranked(results))
                .containsExactly("node before 1", "node after auto", "java Streamed 4", "go reused auto");
        assertThat(results.cases()).allMatch(row -> row.runs().getFirst().steadyNs() != null);
        assertThat(results.comparisons()).isNotEmpty().allMatch(comparison -> comparison.baseline() == 0);
        assertThat(compare.shared())
                .contains(Digests.sha256(List.of(), SAMPLES.resolve("after.js")))
                .doesNotContain("32 at a time", folder.toString());
    }

    @Test
    void oneFileRunsBesideTheDefaultStyles() {
        assertThat(ranked(compare.measure(SMALL + "--quick --op text --content multibyte text.mjs")))
                .startsWith("node text 4", "node sync 1", "node callback 4");
    }

    @Test
    void workloadOptionsApplyOrAreRefusedByTheRow() {
        Results results = compare.measure(
                SMALL + "--quick --walk --keep --work 10 --latency 1ms --fail-rate 10% before.js after.js");

        assertThat(ranked(results)).containsExactly("node before 1");
        assertThat(results.cases().getLast().reason()).isEqualTo("code with readAll does not do latency or failures");
    }

    @Test
    void packagesModulesAndTypeScriptRunWhereTheRuntimeRunsThem() throws IOException {
        List.of("bun", "deno").forEach(Commands::need);
        Files.writeString(folder.resolve("package.json"), "{\"dependencies\": {\"slurp\": \"1\"}}");
        Path library = Files.createDirectories(folder.resolve("node_modules/slurp"));
        Files.writeString(library.resolve("package.json"), "{\"name\": \"slurp\", \"version\": \"1.0.0\"}");
        Files.writeString(library.resolve("index.js"), "module.exports = (path) => require('fs').readFileSync(path);");
        Files.writeString(folder.resolve("common.js"), "\uFEFFexports.read = require('slurp');\r\n");
        Files.writeString(
                folder.resolve("waits.mjs"), "import slurp from 'slurp'; await null; export const read = slurp;");
        Files.writeString(
                folder.resolve("typed.ts"),
                "import slurp from 'slurp'; export const read = (path: string): Uint8Array => slurp(path);");

        assertThat(ranked(compare.measure(SMALL + "--quick --runtime node,bun,deno common.js waits.mjs typed.ts")))
                .contains(
                        "node common 1",
                        "node waits 1",
                        "bun common 1",
                        "bun waits 1",
                        "bun typed 1",
                        "deno common 1",
                        "deno waits 1",
                        "deno typed 1");
    }

    @Test
    void graalJsRunsWhatItsBridgeSupports() {
        assertThat(ranked(compare.measure(SMALL + "--quick --runtime graaljs before.js after.js")))
                .hasSize(2);
    }

    @Test
    void everyCaseStartsTheModuleLoaderOrNoneDoes() throws IOException {
        // Node loads its file streams when node:fs is imported, and not when it is required.
        String spy = compare.preloading("spy", """
                const clock = process.hrtime.bigint;
                process.hrtime.bigint = () => {
                  process.hrtime.bigint = clock;
                  fs.appendFileSync("seen", process.moduleLoadList.some(name => name.endsWith("fs/streams")) + " ");
                  return clock();
                };""");
        Files.writeString(folder.resolve("module.mjs"), "export { readFile as read } from 'node:fs/promises';");

        Path seen = folder.resolve("seen");

        compare.start(SMALL + "--quick --out plain --style sync before.js after.js" + spy)
                .output();
        assertThat(Files.readString(seen)).matches("(false ){3,}");
        Files.delete(seen);
        compare.start(SMALL + "--quick --out mixed --style sync before.js module.mjs" + spy)
                .output();
        assertThat(Files.readString(seen)).matches("(true ){3,}");
    }

    @Test
    void theGateFailsASlowerReaderInASuite() throws IOException {
        Files.writeString(
                folder.resolve("slow.js"),
                "exports.read = (p) => { for (let i = 0; i < 9; i++) require('fs').readFileSync(p); return require('fs').readFileSync(p) }");
        Files.writeString(
                Files.createDirectory(folder.resolve("ci")).resolve("suite.toml"),
                "[[workload]]\nfiles = 20\ncode = ['old=../before.js', 'new=../slow.js']");
        Command command = compare.start("--out out --suite ci/suite.toml --runs 3 --baseline old --fail-if-slower 50%");

        assertThat(command.status()).isEqualTo(1);
        assertThat(command.stdout()).contains("Gate failed against old", "failing: node new");
    }

    @Test
    void theWorkflowsCommandGatesAPullRequest() throws IOException {
        for (String side : List.of("old", "new")) {
            Files.copy(
                    SAMPLES.resolve("before.js"),
                    Files.createDirectories(folder.resolve(side + "/src")).resolve("reader.js"));
        }
        String options = Files.readString(SAMPLES.resolve("gate.yml"))
                .replaceFirst("(?s).*readbench/compare (.*?)\n +- if.*", "$1");

        assertThat(compare.start(options.replaceAll("\\s+", " ").replace("5%", "100%") + " --files 20 --runs 3")
                        .output())
                .contains("Gate passed against old");
        assertThat(folder.resolve("reader-speed/summary.md")).exists();
    }

    @Test
    void diffAndResumeNoticeAnEdit() throws IOException {
        String options = "--files 20 --runs 2 --quick --runtime node,control=node --style sync before.js --out ";
        compare.start(options + "old").output();
        compare.start("--resume --out old").output();
        Files.writeString(folder.resolve("before.js"), "// edited", StandardOpenOption.APPEND);
        compare.start(options + "new").output();
        Command resumed = compare.start("--resume --out old");

        assertThat(resumed.status()).isEqualTo(2);
        assertThat(resumed.stderr()).contains("the code before, or what it loads, has changed");
        assertThat(compare.start("diff old new --control control").output())
                .containsPattern("node before.*its code changed");
    }

    @Test
    void anEditWhileMeasuringStopsTheCommand() throws Exception {
        Command command = compare.start("--out out --files 20 --runs 500 --quick before.js after.js");
        Compare.await(() -> compare.recordedRuns() > 0);
        Files.writeString(folder.resolve("after.js"), "// edited", StandardOpenOption.APPEND);

        assertThat(command.status()).isEqualTo(1);
        assertThat(command.stderr()).contains("after.js changed");
    }

    @ParameterizedTest
    @CsvSource({"node, js", "java, java", "go, go"})
    void everyPrintedFilePassesTheChecks(String runtime, String extension) throws IOException {
        Commands.need("go");
        Results described = compare.measure(
                "--files 1 --runs 1 --quick --style sync --op read,text,json,hash,stat,list --runtime " + runtime);
        for (Operation op : described.workloads().stream()
                .map(workload -> workload.work().op())
                .toList()) {
            List<String> files = new ArrayList<>();
            for (Style style : described.runtimes().getFirst().styles()) {
                Optional<String> text = style.file(op, Concurrency.ALL);
                if (text.isPresent()) {
                    assertThat(text.get())
                            .doesNotContainIgnoringCase("readbench")
                            .doesNotContain("{limit}");
                    files.add(Files.writeString(folder.resolve(style.name() + "." + extension), text.get())
                            .toString());
                }
            }
            compare.start(SMALL + "--quick --op " + op.word() + " --out " + op.word(), files)
                    .output();

            assertThat(ResultsFile.read(folder.resolve(op.word())).cases())
                    .hasSameSizeAs(files)
                    .hasSizeGreaterThan(1)
                    .allMatch(Case::ranked);
        }
    }

    @Test
    void theReportHoldsTheFileThatIsPrinted() {
        Results results = compare.measure(SMALL + "--quick --runtime node --style await --op text");
        Style await = results.runtimes().getFirst().styles().stream()
                .filter(style -> style.name().equals("await"))
                .findFirst()
                .orElseThrow();

        assertThat(compare.start("code node/await/4 --op text").output())
                .isEqualTo(await.file(Operation.TEXT, new Concurrency(4)).orElseThrow())
                .contains("const limit = 4;", "fs.readFile(path, \"utf8\")");
    }

    @ParameterizedTest
    @CsvSource({
        "node, name one case",
        "nod/sync, did you mean node?",
        "node/awiat, did you mean await?",
        "java/tuned, no file to paste",
        "node/sync/4, does not take the limit 4",
        "java/threads/all, does not take",
        "node/sync --op copy, no file for --op copy"
    })
    void whatDoesNotPrintIsRefused(String which, String words) {
        Command command = compare.start("code " + which);

        assertThat(command.status()).isEqualTo(2);
        assertThat(command.stderr()).contains(words);
    }
}
