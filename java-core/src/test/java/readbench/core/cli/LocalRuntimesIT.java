package readbench.core.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import readbench.core.Commands;
import readbench.core.install.Command;
import readbench.core.launch.Digests;
import readbench.report.model.RuntimeInfo;

/** Which executable runs, and what may configure it. */
class LocalRuntimesIT {
    private static final String TINY = "--quick --runs 1 --files 5 --style sync --runtime ";

    @TempDir
    Path folder;

    private Compare compare;

    @BeforeEach
    void putShimsFirstOnThePath() {
        compare = Compare.in(folder).with("PATH", folder.resolve("shims") + ":" + System.getenv("PATH"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"node", "bun", "deno", "go"})
    void aShimIsNeitherTimedNorHashedNorAskedInTheWorkingDirectory(String runtime) throws IOException {
        String real = onPath(runtime);
        String hash = measured(compare, runtime).executableSha256();
        script("shims/" + runtime, "echo \"$PWD $*\" >>'%s/calls'; exec '%s' \"$@\"".formatted(folder, real));
        assertThat(measured(compare, runtime).executableSha256()).isEqualTo(hash);
        assertThat(Files.readAllLines(folder.resolve("calls")))
                .isNotEmpty()
                .allMatch(call -> call.startsWith("/ ") && !call.contains("runner.js"));
    }

    @Test
    void aNamedWrapperRunsInTheWorkingDirectory() throws IOException {
        script("inner", "echo \"$*\" >>calls; exec '%s' \"$@\"".formatted(onPath("node")));
        Path wrapper = script("wrapper", "exec ./inner \"$@\"");
        assertThat(measured(compare, "wrapped=node@" + wrapper).executableSha256())
                .isEqualTo(Digests.sha256(List.of(), wrapper));
        assertThat(folder.resolve("calls")).content().contains("runner.js");
    }

    @Test
    void aRememberedDescriptionFollowsAShimToAnotherVersion() throws IOException {
        String node = onPath("node");
        script("shims/node", "exec \"%s/$CHOSEN/node\" \"$@\"".formatted(folder));
        for (String version : List.of("98.0.0", "99.0.0")) {
            Path preload = Files.writeString(
                    folder.resolve(version + ".js"), """
                    Object.defineProperty(process.versions, "node", { value: "%s" });
                    process.execPath = "%s";
                    """.formatted(version, folder.resolve(version + "/node")));
            script(version + "/node", "exec '%s' --require '%s' \"$@\"".formatted(node, preload));
            assertThat(compare.with("CHOSEN", version).start("list").output()).contains(version);
        }
    }

    @Test
    void goIsBuiltAgainWithItsNewSettingsAndNamesThem() throws IOException {
        Commands.need("go");
        Path written = folder.resolve("go.env");
        Compare configured = compare.with("GOENV", written.toString());
        assertThat(measured(configured, "go").engine()).isNull();
        String level = System.getProperty("os.arch").equals("aarch64") ? "GOARM64=v8.1" : "GOAMD64=v2";
        Files.writeString(written, level + "\nGOFLAGS=-tags=stray\nGOOS=windows\n");
        assertThat(measured(configured, "go").engine()).isEqualTo(level);
    }

    @ParameterizedTest
    @CsvSource({"node, 18.9.1, 18.14.0", "bun, 1.2.3, 1.2.23", "deno, 1.46.3, 2.3.1", "go, 1.19.9, 1.2"})
    void anOldVersionIsNamedWithTheOneNeeded(String runtime, String found, String needed) throws IOException {
        Path preload = Files.writeString(
                folder.resolve("old.js"),
                runtime.equals("deno")
                        ? "globalThis.Deno = { version: { deno: '%s' }, execPath: () => '', exit: process.exit };"
                                .formatted(found)
                        : "Object.defineProperty(process.versions, '%s', { value: '%s' });".formatted(runtime, found));
        script(
                "shims/" + runtime,
                runtime.equals("go")
                        ? "echo go version go%s any/any".formatted(found)
                        : "for last; do :; done; exec '%s' --require '%s' \"$last\""
                                .formatted(onPath("node"), preload));
        Command command = compare.start("--out out " + TINY + runtime);
        assertThat(command.status()).isEqualTo(2);
        assertThat(command.stderr()).contains(runtime + " " + found + " is too old: Readbench needs " + needed);
    }

    @Test
    void aRelativeEntryOfThePathSuppliesNoRuntime() throws IOException {
        script("node_modules/.bin/node", "touch '%s/ran'; exec '%s' \"$@\"".formatted(folder, onPath("node")));
        measured(compare.with("PATH", "node_modules/.bin:" + System.getenv("PATH")), "node");
        assertThat(folder.resolve("ran")).doesNotExist();
    }

    @Test
    void aFlagMayStillNameAFileOfTheWorkingDirectory() throws IOException {
        Commands.need("bun");
        Files.writeString(folder.resolve("mine.js"), "require('node:fs').writeFileSync('ran', '');");
        Files.writeString(folder.resolve("bunfig.toml"), "preload = ['./mine.js']");
        measured(compare, "bun --flag bun:--config=bunfig.toml");
        assertThat(folder.resolve("ran")).exists();
    }

    private static RuntimeInfo measured(Compare compare, String runtime) throws IOException {
        Commands.run("rm", "-rf", compare.out().toString());
        return compare.measure(TINY + runtime).runtimes().getFirst();
    }

    private static String onPath(String program) throws IOException {
        Commands.need(program);
        return Commands.run("sh", "-c", "command -v " + program).strip();
    }

    private Path script(String name, String body) throws IOException {
        Path file = folder.resolve(name);
        Files.createDirectories(file.getParent());
        return Files.setPosixFilePermissions(
                Files.writeString(file, "#!/bin/sh\n" + body + "\n"), PosixFilePermissions.fromString("rwx------"));
    }
}
