package readbench.core.settings;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import readbench.core.Home;
import readbench.core.UsageException;
import readbench.core.runtime.RuntimeSpec;
import readbench.report.model.Operation;

class RequestTest {
    @TempDir
    Path folder;

    private String config(String toml) throws IOException {
        return "config=" + Files.writeString(folder.resolve("compare.toml"), toml);
    }

    @Test
    void readsTomlAsPeopleSaveIt() throws IOException {
        Settings settings = Typed.request(
                        config(
                                "\uFEFFRuns = 3\r\nSAME_FILE = true\r\nfiles = [10_000, \"2k\"]\r\nsize = \"4 KiB\"\r\nop = \"Text\"\r\n"))
                .settings();
        assertThat(settings.get(Options.RUNS)).isEqualTo(3);
        assertThat(settings.get(Options.SAME_FILE)).isTrue();
        assertThat(settings.all(Options.FILES)).containsExactly(10_000L, 2_000L);
        assertThat(settings.get(Options.SIZE)).isEqualTo(4096);
        assertThat(settings.get(Options.OP)).isEqualTo(Operation.TEXT);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            concurency = 4                     | compare.toml: concurency: unknown key; did you mean concurrency?
            [[workload]]\\nfiels = 4           | compare.toml: workload[1].fiels: unknown key; did you mean files?
            [[workload]]\\nruns = 4            | it belongs at the top of the file
            size = 4KiB                        | compare.toml, line 1: not valid TOML
            files = 1.000                      | ambiguous
            runs = 1.5                         | write a whole number
            runs = 1e999999999                 | too large or too small
            margin = 1e-999999999              | too large or too small
            runs = [1, 2]                      | compare.toml: runs takes one value
            op = "jsno"                        | did you mean json?
            [runtime.big]\\nkind = "node"      | define a runtime under [runtimes.NAME]
            [runtimes.big]\\nflags = ["-x"]    | runtimes.big.kind: it is missing
            include = "compare.toml"           | includes itself
            files = 5\\ndir = "."              | each say which files to use
            """)
    void aMistakeNamesItsKeyAndTheFix(String toml, String message) throws IOException {
        String config = config(toml.replace("\\n", "\n"));
        assertThatThrownBy(() -> Typed.request(config))
                .isInstanceOf(UsageException.class)
                .hasMessageContaining(message);
    }

    @Test
    void theCommandLineOutranksTheConfigFile() throws IOException {
        Settings settings = Typed.request(config("runs = 3\nfiles = 7\nquick = true"), "runs=9", "dir=~/src")
                .experiments()
                .getFirst()
                .settings();
        assertThat(settings.get(Options.RUNS)).isEqualTo(9);
        assertThat(settings.get(Options.QUICK)).isTrue();
        assertThat(settings.has(Options.FILES)).isFalse();
        assertThat(settings.path(Options.DIR)).contains(Home.user().resolve("src"));
    }

    @Test
    void pathsInAFileStartFromItsFolder() throws IOException {
        assertThat(Typed.request(config("dir = 'data'")).settings().path(Options.DIR))
                .contains(folder.resolve("data"));
    }

    @Test
    void aConfigFilesWorkloadStaysOutOfASuite() throws IOException {
        Request request = Typed.request(config("walk = true\nruns = 2"), "suite=one-file");
        assertThat(request.experiments().getFirst().settings().get(Options.WALK))
                .isFalse();
        assertThat(request.settings().get(Options.RUNS)).isEqualTo(2);
    }

    @Test
    void variantsKeepTheirOwnSettings() throws IOException {
        List<RuntimeSpec> runtimes = Typed.request(
                        config("[runtimes.pool8]\nkind = 'node'\nenv = { UV_THREADPOOL_SIZE = 8 }\nopen_files = 256"),
                        "runtime=pool8,big=pool8,n22=node@docker:node:22-slim",
                        "env=big:UV_THREADPOOL_SIZE=64",
                        "flag=big:--jitless",
                        "env=A=b:c")
                .runtimes();
        assertThat(runtimes)
                .map(RuntimeSpec::env)
                .containsExactly(
                        Map.of("UV_THREADPOOL_SIZE", "8", "A", "b:c"),
                        Map.of("UV_THREADPOOL_SIZE", "64", "A", "b:c"),
                        Map.of("A", "b:c"));
        assertThat(runtimes).map(RuntimeSpec::flags).containsExactly(List.of(), List.of("--jitless"), List.of());
        assertThat(runtimes).map(RuntimeSpec::openFiles).containsExactly(256, 256, null);
        assertThat(runtimes.getLast().image()).isEqualTo("node:22-slim");
    }

    @Test
    void theRerunCommandNamesNoneOfTheUsersFiles() {
        assertThat(Typed.request(
                                "dir=/home/ann/secret",
                                "glob=*.json,payroll.csv",
                                "out=/home/ann/out",
                                "runtime=old=node@/home/ann/node",
                                "flag=old:--require=/home/ann/a b.js",
                                "quick=true")
                        .command())
                .containsExactly(
                        "--runtime=old=node@<path>",
                        "--dir=<dir>",
                        "--glob=*.json",
                        "--glob=<pattern>",
                        "--quick",
                        "--flag=old:--require=<path>");
    }

    @Test
    void hidingAPathKeepsTheFlagsAfterIt() {
        assertThat(Typed.request("env=NODE_OPTIONS=--require /home/ann/a.js --jitless", "env=node:TOKEN=abc")
                        .command())
                .containsExactly("--env=NODE_OPTIONS=--require <path> --jitless", "--env=node:TOKEN=<hidden>");
    }

    @Test
    void orderAndRepeatsSurvive() {
        Request request = Typed.request(
                "runtime=node",
                "flag=node:--require",
                "flag=node:a.js",
                "flag=node:--require",
                "flag=node:b.js",
                "env=A=1",
                "env=A=2",
                "env=A=1",
                "open-files=64",
                "open-files=99",
                "open-files=64",
                "glob=*.js,!a.js,*.js");
        RuntimeSpec node = request.runtimes().getFirst();

        assertThat(node.flags()).containsExactly("--require", "a.js", "--require", "b.js");
        assertThat(node.env()).containsEntry("A", "1");
        assertThat(node.openFiles()).isEqualTo(64);
        assertThat(request.settings().all(Options.GLOB)).containsExactly("*.js", "!a.js", "*.js");
    }

    @Test
    void aWholeNumberMayHaveAPoint() throws IOException {
        Settings settings =
                Typed.request(config("runs = 1.0\nfiles = 1e3"), "size=20.00").settings();

        assertThat(settings.get(Options.RUNS)).isOne();
        assertThat(List.of(settings.get(Options.FILES), settings.get(Options.SIZE)))
                .containsExactly(1000L, 20L);
    }

    @Test
    void includesThatMultiplyAreRefused() throws IOException {
        Files.writeString(folder.resolve("0.toml"), "");
        for (int level = 1; level <= 40; level++) {
            Files.writeString(
                    folder.resolve(level + ".toml"), "include = ['%1$d.toml', '%1$d.toml']".formatted(level - 1));
        }
        assertThatThrownBy(() -> Typed.request("suite=" + folder.resolve("40.toml")))
                .hasMessageContaining("more than 1000 workloads");
    }

    @Test
    void aScaledSuiteSaysSoUnlessRunAtFullSize() {
        Experiment scaled = Typed.request("suite=large-files").experiments().getFirst();
        Experiment full = Typed.request("suite=large-files", "full-size=true")
                .experiments()
                .getFirst();
        assertThat(scaled.notes()).singleElement().asString().contains("--full-size");
        assertThat(full.notes()).isEmpty();
        assertThat(full.settings().get(Options.SIZE))
                .isEqualTo(3 * scaled.settings().get(Options.SIZE));
    }
}
