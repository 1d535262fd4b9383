package readbench.core.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import readbench.core.Commands;
import readbench.core.install.Command;
import readbench.core.runtime.Kind;
import readbench.core.settings.Typed;
import readbench.report.model.Case;
import readbench.report.model.Claim;
import readbench.report.model.Results;
import readbench.report.model.Run;
import readbench.report.model.Status;

/** Whole commands that succeed. */
class MeasuringIT {
    @TempDir
    Path folder;

    private Compare compare;

    @BeforeEach
    void needRuntimes() {
        Commands.need("node");
        Commands.need("go");
        compare = Compare.in(folder);
    }

    @Test
    void measuresAllFourRuntimesAndWritesAReportThatCanBeRebuilt() throws IOException {
        Command command = compare.start("--runs 2 --files 50 --style sync --out out");
        assertThat(command.output())
                .endsWith("Report: " + compare.out().toRealPath().resolve("report.html") + "\n");
        assertThat(command.stderr())
                .startsWith("Running locally: no Docker engine")
                .doesNotContainIgnoringCase("warning");
        Results results = compare.results();
        assertThat(results.complete()).isTrue();
        assertThat(results.cases()).map(Case::runtime).containsExactly("java", "graaljs", "node", "go");
        assertThat(results.cases())
                .allSatisfy(row -> assertThat(row.runs()).hasSize(2).allSatisfy(run -> {
                    assertThat(List.of(run.files(), run.bytes())).containsExactly(50L, 50L * 2732);
                    assertThat(List.of(run.startupNs(), run.firstNs(), run.steadyNs(), run.userNs() + run.systemNs()))
                            .allMatch(figure -> figure > 0);
                    boolean isJvmOnMacOs =
                            OS.MAC.isCurrentOs() && List.of("java", "graaljs").contains(row.runtime());
                    assertThat(run.idleRssBytes() == 0).isEqualTo(isJvmOnMacOs);
                    assertThat(run.startupNs() + run.firstNs() + run.steadyNs() * run.steadyPasses())
                            .isLessThan(run.processNs());
                }));
        assertThat(compare.start("report out").output())
                .isEqualTo(Files.readString(compare.out().resolve("report.html")));
        assertThat(compare.start("report out --format MD").output())
                .isEqualTo(Files.readString(compare.out().resolve("summary.md")));
        assertThat(compare.start("diff out out --control go").output())
                .contains("set-ups are the same")
                .containsPattern("node .* 1.00× +1.00× \\(");
    }

    @Test
    void anAwkwardFolderGivesTheSameTotalsEverywhereAndIsNeverNamed() throws IOException {
        Path real = Files.createDirectory(folder.resolve("my secret"));
        List<String> names = List.of(
                "secret a b.txt",
                "secret'\"$(x)",
                "secret\nline",
                "secret-日本語-é",
                ".secret",
                "secret/" + "deep/".repeat(40) + "file");
        for (String name : names) {
            Files.createDirectories(real.resolve(name).getParent());
            Files.writeString(real.resolve(name), "12345");
        }
        Files.createFile(real.resolve("secret-empty"));
        Files.writeString(Files.createDirectory(real.resolve(".git")).resolve("HEAD"), "left out");
        Files.createSymbolicLink(real.resolve("secret-link"), real);
        Commands.run("mkfifo", real.resolve("secret-pipe").toString());
        Path link = Files.createSymbolicLink(folder.resolve("link"), real);

        Command command = compare.with("LANG", "")
                .with("LC_ALL", "")
                .start("--quick --runs 1 --out out --style sync,tuned --dir", link, "--data-dir", real);
        command.output();
        assertThat(command.stderr()).contains("7 files, 30 bytes", "secret-link", "secret-pipe");
        assertThat(compare.results().cases())
                .hasSize(7)
                .allSatisfy(row -> assertThat(row.runs())
                        .singleElement()
                        .extracting(Run::files, Run::bytes)
                        .containsExactly(7L, 30L));
        assertThat(compare.shared()).doesNotContain("secret", folder.toString());
    }

    @Test
    void earlierResultsInsideTheFolderAreNotMeasured() throws IOException {
        Files.writeString(Files.createDirectory(folder.resolve("tree")).resolve("only"), "abc");
        compare.start("--quick --runs 1 --runtime go --style sync --dir tree --out tree/first")
                .output();
        assertThat(compare.measure("--quick --runs 1 --runtime go --style sync --dir tree")
                        .workloads()
                        .getFirst()
                        .files())
                .isOne();
    }

    @Test
    void everyOperationAndOptionRunsThroughTheCommandLine() throws IOException {
        Files.writeString(folder.resolve("all.toml"), """
                runtime = ["node", "go"]
                style = ["await", "goroutines", "map-size"]
                concurrency = 4
                files = 20
                quick = true
                runs = 1
                workload = [
                  { op = ["text", "json"], content = "multibyte", walk = true, keep = true },
                  { op = "copy", fsync = true },
                  { latency = "2ms", work = "1k", fail-rate = "10%" },
                  { fail-rate = "10%", bail = true },
                  { op = ["empty-promises", "truthiness"], runtime = "node" },
                ]
                """);
        Results results = compare.measure("--suite all.toml");
        assertThat(results.workloads()).hasSize(7);
        assertThat(results.cases())
                .filteredOn(row -> row.status() != Status.SKIPPED)
                .hasSize(12)
                .allMatch(Case::ranked);
        assertThat(results.cases())
                .filteredOn(row -> row.workload().startsWith("copy") && row.ranked())
                .hasSize(2)
                .allMatch(row -> row.runs().getFirst().bytes() == 20 * 2732);
    }

    @Test
    void everyClaimOfThePublishedSuiteNamesAPlannedCase() {
        List<String> plan =
                compare.start("--suite published --dry-run").output().lines().toList();
        List<Claim> claims = Typed.request("suite=published").claims();
        assertThat(claims.stream().map(Claim::suite).distinct()).hasSize(8);
        assertThat(claims)
                .flatMap(Claim::over, Claim::under)
                .map(Claim.Side.class::cast)
                .allSatisfy(side -> assertThat(plan.stream()
                                .dropWhile(line -> !line.startsWith(side.workload() + ":"))
                                .skip(1)
                                .takeWhile(line -> line.startsWith(" ")))
                        .anyMatch(line -> line.startsWith(
                                "  " + side.runtime() + " " + side.style() + " " + side.concurrency())));
        assertThat(folder.resolve("results")).doesNotExist();
    }

    @Test
    void aMissingRuntimeIsASkippedRowThatSaysHowToInstallIt() throws IOException {
        Path bin = Files.createDirectory(folder.resolve("bin"));
        for (String each : List.of("/usr/bin", "/bin")) {
            try (Stream<Path> programs = Files.list(Path.of(each))) {
                for (Path program : programs.filter(path -> !path.endsWith("node")
                                && !path.endsWith("go")
                                && !Files.exists(bin.resolve(path.getFileName()), LinkOption.NOFOLLOW_LINKS))
                        .toList()) {
                    Files.createSymbolicLink(bin.resolve(program.getFileName()), program);
                }
            }
        }
        List<Case> cases = compare.with("PATH", bin.toString())
                .measure("--quick --runs 1 --files 5 --style sync")
                .cases();
        assertThat(cases).map(Case::status).containsExactly(Status.OK, Status.OK, Status.SKIPPED, Status.SKIPPED);
        assertThat(cases.subList(2, 4))
                .map(Case::reason)
                .containsExactly(
                        "node is not on the PATH; " + Kind.NODE.installHint(),
                        "go is not on the PATH; " + Kind.GO.installHint());
    }

    @Test
    void eachVariantRunsWithItsOwnEnvironment() {
        Results results = compare.measure(
                "--quick --runs 1 --files 200 --style callback --concurrency all --runtime one=node,many=node --env one:UV_THREADPOOL_SIZE=1 --env many:UV_THREADPOOL_SIZE=17");
        assertThat(results.runtimes())
                .map(runtime -> runtime.env().get("UV_THREADPOOL_SIZE"))
                .containsExactly("1", "17");
        if (OS.LINUX.isCurrentOs()) { // Node can count its threads only in /proc.
            assertThat(results.cases().get(1).verification().peakThreads()
                            - results.cases().get(0).verification().peakThreads())
                    .isEqualTo(16);
        }
    }

    @Test
    void strayOutputChangesNothing() throws IOException {
        String loud =
                compare.preloading("loud", "fs.writeSync(2, 'x'.repeat(10e6)); fs.writeSync(1, 'first_ns=1\\n');");
        Results results = compare.with("JAVA_TOOL_OPTIONS", "-Xlog:gc")
                .measure("--quick --runs 1 --files 5 --style sync --runtime java" + loud);
        assertThat(results.cases())
                .hasSize(2)
                .allMatch(row -> row.ranked() && row.runs().getFirst().firstNs() > 1);
    }

    @Test
    void aGateFailsOnASlowerCandidateAndPassesOnAFasterOne() throws IOException {
        String gate = "--quick --metric first --runs 4 --files 5 --style sync --runtime node --fail-if-slower 500%"
                + compare.preloading(
                        "slow",
                        "const read = fs.readFileSync; fs.readFileSync = (...a) => (a[1] || Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 60), read(...a));");
        assertThat(compare.start(gate + " --baseline node --max-time 1m").status())
                .isOne();
        assertThat(compare.start(gate + " --baseline slow --max-time 1m").status())
                .isZero();
    }
}
