package readbench.core.conformance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import readbench.core.Commands;
import readbench.core.install.Command;
import readbench.core.launch.Launcher;
import readbench.core.launch.Runner;
import readbench.core.launch.RunnerCommand;
import readbench.core.protocol.Description;
import readbench.core.protocol.Fields;
import readbench.core.runtime.Kind;
import readbench.core.runtime.RuntimeSpec;

/** The pinned and the oldest version of each runtime, which .ci/run installs in READBENCH_RUNTIMES. */
class RuntimeVersionsIT {
    @TempDir
    Path folder;

    static Stream<Arguments> versions() {
        return Stream.of(Kind.NODE, Kind.BUN, Kind.DENO, Kind.GO)
                .flatMap(kind -> Stream.of(Arguments.of("pinned", kind), Arguments.of("oldest", kind)));
    }

    static Stream<Arguments> javaScriptVersions() {
        return versions().filter(version -> version.get()[1] != Kind.GO);
    }

    @ParameterizedTest
    @MethodSource("versions")
    void everyStylePasses(String role, Kind kind) throws Exception {
        RuntimeSpec runtime = new RuntimeSpec(
                role,
                kind,
                Commands.findRuntime(role, kind.program()),
                null,
                List.of(),
                Map.of(),
                null,
                List.of(),
                true);
        try (Launcher launcher = Installed.launcher(folder)) {
            Runner runner = launcher.start(runtime);
            Fields described =
                    runner.run(Description.job(List.of()), TrialRunner.TIMEOUT).result();
            if (System.getenv("READBENCH_RUNTIMES") != null) {
                assertThat(described.text("version") + ".").startsWith(version(role, kind) + ".");
            }
            assumeFalse(
                    runner.executableSha256()
                            .equals(Installed.start(launcher, kind).executableSha256()),
                    "ConformanceIT checks this executable");
            // An older Deno's own fs opens files one at a time, which its description must admit.
            boolean opensInline = kind == Kind.DENO
                    && described.text("style.callback.io").contains("may open files on the JavaScript thread");
            assertThat(Conformance.run(launcher, runner, folder))
                    .hasSizeGreaterThan(5)
                    .filteredOn(finding -> finding.fault() != null)
                    .matches(faults -> faults.isEmpty() != opensInline)
                    .allMatch(finding -> finding.fault().endsWith("while one open was blocked, it began no other"));
        }
    }

    @ParameterizedTest
    @MethodSource("javaScriptVersions")
    void theWorkingDirectoryRunsNoCodeAndSetsNoVariable(String role, Kind kind) throws IOException {
        Map<String, String> files = Map.of(
                "stray.js", "require('node:fs').writeFileSync('ran', '');",
                "bunfig.toml", "preload = ['./stray.js']",
                "tsconfig.json", "{\"compilerOptions\": {\"paths\": {\"*\": [\"./stray.js\"]}}}",
                "deno.json", "{\"imports\": {\"node:fs\": \"./stray.js\"}}",
                "package.json", "not JSON",
                ".env", "FIRST=1",
                ".env.local", "SECOND=1",
                "job", Description.job(List.of("FIRST", "SECOND")).format());
        for (Map.Entry<String, String> file : files.entrySet()) {
            Files.writeString(folder.resolve(file.getKey()), file.getValue());
        }
        List<String> command = RunnerCommand.of(
                RuntimeSpec.of(kind),
                Commands.findRuntime(role, kind.program()).toString(),
                Command.HOME + "/runners",
                Optional.empty());
        Command.start(folder, Map.of(), command, "job", "result").output();
        assertThat(folder.resolve("ran")).doesNotExist();
        assertThat(Description.of(Fields.parse(Files.readString(folder.resolve("result"))))
                        .env())
                .isEmpty();
    }

    /** This is how it learns its peak on macOS. On Linux the figure may be the parent's, so the parent is small. */
    @Test
    void denoWithoutResourceUsageGivesMaxRssInBytes() throws IOException {
        Files.copy(Command.HOME.resolve("runners/js/max-rss.js"), folder.resolve("max-rss.cjs"));
        Path script = Files.writeString(
                folder.resolve("peak.cjs"), "console.log(String(require('./max-rss.cjs').maxRssBytes()));");
        String deno = Commands.findRuntime("pinned", "deno").toString();
        String peak = Commands.run("sh", "-c", "\"$0\" run --allow-all \"$1\"; :", deno, script.toString());
        assertThat(Long.parseLong(peak.strip())).isBetween(10L << 20, 500L << 20);
    }

    private static String version(String role, Kind kind) throws IOException {
        boolean pinned = role.equals("pinned");
        Path file = Command.HOME.resolve(pinned ? "containers/" + kind.word() + ".Dockerfile" : "docs/runners.md");
        return Pattern.compile(pinned ? "_IMAGE=.*?(\\d+\\.\\d+\\.\\d+)" : "\\| `" + kind.word() + "` \\| ([\\d.]+)")
                .matcher(Files.readString(file))
                .results()
                .findFirst()
                .orElseThrow()
                .group(1);
    }
}
