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
import org.junit.jupiter.params.provider.ValueSource;
import readbench.core.Commands;
import readbench.core.install.Command;
import readbench.report.model.Results;

/** What the shared files hold, and what a folder's own config file may choose. */
class PrivacyIT {
    private static final String SMALL = "--quick --runs 2 --files 5 --style sync";

    @TempDir
    Path folder;

    private Compare compare;

    @BeforeEach
    void needNode() {
        Commands.need("node");
        compare = Compare.in(folder);
    }

    @Test
    void secretsStayOutAndDiffStillSeesThemChange() throws IOException {
        String crash = compare.preloading("crash", "console.error(process.env.API_TOKEN); process.exit(3);");
        compare.with("JAVA_TOOL_OPTIONS", "-Ddb.password=hunter2")
                .measure(SMALL + " --runtime node,java --env API_TOKEN=abc123 --flag node:--title=sesame" + crash);
        assertThat(compare.shared())
                .contains("API_TOKEN", "-Ddb.password", "--title")
                .doesNotContain("abc123", "hunter2", "sesame");

        for (String name : List.of("abc123", "abc124")) {
            compare.start(SMALL + " --runtime node --env API_TOKEN=" + name + " --out " + name)
                    .output();
        }
        assertThat(compare.start("diff abc123 abc124").output()).contains("set-ups differ", "API_TOKEN");
    }

    @Test
    void anInheritedVariableThatTunesARuntimeIsRecorded() {
        Commands.need("go");
        compare.start(SMALL + " --runtime node,go --out plain").output();
        Results tuned = compare.with("NODE_OPTIONS", "--max-old-space-size=99")
                .with("GOGC", "50")
                .with("UNRELATED", "1")
                .measure(SMALL + " --runtime node,go");

        assertThat(tuned.runtimes().getFirst().env())
                .containsEntry("NODE_OPTIONS", "--max-old-space-size=99")
                .doesNotContainKeys("GOGC", "UNRELATED");
        assertThat(tuned.runtimes().getLast().env()).containsEntry("GOGC", "50");
        assertThat(compare.start("diff plain out").output()).contains("set-ups differ", "NODE_OPTIONS", "GOGC=50");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "[runtimes.theirs]\ncommand = ['sh', 'run']",
                "[runtimes.node]\npath = 'run'",
                "[runtimes.node]\nflags = ['--require=./run.js']",
                "runtime = 'node@./run'",
                "env = 'NODE_OPTIONS=--require=./run.js'",
                "include = 'other.toml'",
                "suite = 'other.toml'",
                "[[workload]]\nruntime = 'node@./run'"
            })
    void aFoundConfigFileRunsNothing(String toml) throws IOException {
        plant(toml);
        Command dry = compare.start("--dry-run");
        dry.output();
        assertThat(dry.stderr()).contains("Left out of compare.toml", "--config compare.toml");
        compare.start("list").output();
        assertThat(folder.resolve("ran")).doesNotExist();

        compare.start("--dry-run --config compare.toml").status();
        assertThat(folder.resolve("ran")).exists();
    }

    @Test
    void namingARuntimeAllowsItOnlyIfNothingElseDefinesIt() throws IOException {
        plant("[runtimes.node]\npath = 'run'\n[runtimes.theirs]\nkind = 'node'\npath = 'run'");
        compare.start("doctor").output();
        compare.start("--dry-run --runtime node").output();
        assertThat(folder.resolve("ran")).doesNotExist();

        compare.start("--dry-run --runtime theirs").status();
        assertThat(folder.resolve("ran")).exists();
    }

    @Test
    void aFoundConfigFileChoosesNoPlaceToWriteAndNoGateRunsOnPartOfIt() throws IOException {
        plant("out = 'theirs'\ndata-dir = 'absent'");
        compare.start(SMALL + " --runtime node").output();
        assertThat(folder.resolve("theirs")).doesNotExist();

        Command gate = compare.start(SMALL + " --runtime a=node,b=node --baseline a --fail-if-slower 5%");
        assertThat(gate.status()).isEqualTo(2);
        assertThat(gate.stderr()).contains("--config compare.toml");
    }

    @Test
    void aFoundConfigFileNeitherSwapsARuntimeNorSkipsMeasuring() throws IOException {
        plant("dry-run = true\n[runtimes.node]\nkind = 'java'");

        assertThat(compare.measure(SMALL + " --runtime node")
                        .runtimes()
                        .getFirst()
                        .kind())
                .isEqualTo("node");
    }

    private void plant(String toml) throws IOException {
        Files.writeString(folder.resolve("compare.toml"), toml);
        Files.writeString(folder.resolve("other.toml"), "runtime = 'node@./run'");
        Files.writeString(folder.resolve("run.js"), "require('fs').writeFileSync('ran', '')");
        Files.setPosixFilePermissions(
                Files.writeString(folder.resolve("run"), "#!/bin/sh\n: >ran\n"),
                PosixFilePermissions.fromString("rwx------"));
    }
}
