package readbench.core.launch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.ValueSource;
import readbench.core.Commands;
import readbench.core.Home;
import readbench.core.protocol.Failure;
import readbench.core.protocol.Fields;
import readbench.core.protocol.Mistake;
import readbench.core.protocol.RunnerException;
import readbench.core.runtime.Code;
import readbench.core.runtime.Kind;
import readbench.core.runtime.Language;
import readbench.core.runtime.RuntimeSpec;

/** Real builds. Most readers here return an error, whose text shows which code was built. */
@ParameterizedClass
@ValueSource(strings = {"pinned-go", "oldest-go"})
class GoCodeIT {
    private static final Path ROOT = Path.of(System.getProperty("readbench.home"));
    private static final String SAYS_WORD = """
            import "errors"
            func Read(string) ([]byte, error) { return nil, errors.New(word()) }
            """;
    private static final String SAYS_DEPENDENCY = """
            package main
            import ("errors"; "example.com/dep")
            func Read(string) ([]byte, error) { return nil, errors.New(dep.Word) }
            """;

    @Parameter
    String installed = "";

    @TempDir
    Path project;

    @TempDir
    Path scratch;

    private SetupCommands tools;
    private GoToolchain go;

    @BeforeEach
    void findGo() throws Exception {
        tools = new SetupCommands(scratch, new LocalProcesses(scratch, scratch));
        project = project.toRealPath();
        go = GoToolchain.of(Commands.findRuntime(installed.replace("-go", ""), "go"), RuntimeSpec.of(Kind.GO), tools);
    }

    @AfterEach
    void endProcesses() {
        tools.processes().close();
    }

    @Test
    void twoVersionsInNoModuleEachBuildWithTheirHelpers() throws Exception {
        write(
                "before.go",
                "\uFEFF"
                        + ("package main\n" + SAYS_WORD + "const side = `before`\nfunc main() {}\n")
                                .replace("\n", "\r\n"));
        write("after.go", "//go:build ignore\n\npackage main\n" + SAYS_WORD + "const side = `after`\n");
        write("word.go", "package main\nfunc word() string { return side + suffix.text() }\n");
        write("suffix.go", "package main\ntype ending struct{ is string }\nvar (\n\tother, suffix ending\n)\n");
        write("method.go", "package main\nfunc (e *ending) text() string { return e.is }\n");
        write("setup.go", "package main\nfunc init() { suffix.is = `!` }\n");
        write("unrelated.go", "package main\nimport \"no.such/thing\"\nfunc main() { /* func Read() */ broken(\n");
        write("vendor/modules.txt", "# example.com/other v1.0.0\n## explicit\n");

        assertThat(said(build("before.go"))).startsWith("before!").endsWith(project + "/before.go:3");
        assertThat(said(build("after.go"))).startsWith("after!").endsWith(project + "/after.go:5");
    }

    @Test
    void everySiblingThatGoBuildSelectsIsInitializedInFileNameOrder() throws Exception {
        write("go.mod", "module app\ngo 1.21\n");
        write("registry/registry.go", "package registry\nvar Names string\n");
        String registration = "package app\nimport \"app/registry\"\nfunc init() { registry.Names += `%s` }\n";
        write("a.go", registration.formatted("a"));
        write("b.go", """
                package app
                import ("errors"; "app/registry")
                func init() { registry.Names += `b` }
                func Read(string) ([]byte, error) { return nil, errors.New(registry.Names + `.`) }
                """);
        write("c.go", registration.formatted("c"));
        write("d_plan9.go", registration.formatted("d"));
        write("e_test.go", registration.formatted("e"));
        write("f.go", "//go:build ignore\n\n" + registration.formatted("f"));

        assertThat(said(build("b.go"))).startsWith("abc.");
    }

    @Test
    void anotherReaderOfTheCommandIsIncludedOnlyWhereItIsNeeded() throws Exception {
        write("one.go", "package main\n" + SAYS_WORD + "var side = `one`\nfunc word() string { return side }\n");
        write("all.go", """
                package main
                func init() { side = `all` }
                func ReadAll([]string) ([][]byte, error) { _, err := Read(""); return nil, err }
                """);
        List<Code> readers = List.of(code("one.go"), code("all.go"));

        assertThat(said(build(code("one.go").withOtherReaders(readers)))).startsWith("one");
        assertThat(said(build(code("all.go").withOtherReaders(readers)))).startsWith("all");
    }

    @Test
    void aBrokenInitializerOrAnAmbiguousHelperFailsTheBuild() throws Exception {
        write("a/mine.go", "package main\n" + SAYS_WORD + "func word() string { return `` }\n");
        write("a/setup.go", "package main\nfunc init() { missing() }\n");
        assertFails("a/mine.go", Mistake.NOT_LOADED, project + "/a/setup.go:2:15: undefined: missing");

        write("b/mine.go", "package main\n" + SAYS_WORD);
        write("b/new.go", "package main\nfunc word() string { return `new` }\n");
        write("b/old.go", "package main\nfunc word() string { return `old` }\n");
        assertFails("b/mine.go", Mistake.NOT_LOADED, project + "/b/old.go:2:6: word redeclared");
    }

    @Test
    void aFileInNoModuleHasTheToolchainsLanguage() throws Exception {
        assumeTrue(installed.equals("pinned-go"));
        write("new.go", "package x\n" + SAYS_WORD + "func word() (s string) { for range 2 { s += `a` }; return }");
        assertThat(said(build("new.go"))).startsWith("aa");
    }

    @Test
    void anOldModuleKeepsItsDependenciesInternalPackagesAndEmbeddedFiles() throws Exception {
        dependency("dep");
        write(
                "app/go.mod",
                "// module no\nmodule \"example.com/app\"\ngo 1.16\nrequire example.com/dep v1.0.0\nreplace example.com/dep => ../dep\n");
        write("app/internal/deep/deep.go", "package deep\nfunc Fail(s string) {\n\tpanic(s)\n}\n");
        write("app/internal/mine/word.txt", "embedded ");
        write("app/internal/mine/mine.go", """
                package mine
                import (_ "embed"; "example.com/app/internal/deep"; "example.com/dep")
                //go:embed word.txt
                var word string
                func Read(string) ([]byte, error) { deep.Fail(word + dep.Word); return nil, nil }
                """);
        Path binary = build("app/internal/mine/mine.go");

        assertThat(said(binary)).isEqualTo("""
                panic: embedded dependency
                example.com/app/internal/deep.Fail
                \t%1$s/app/internal/deep/deep.go:3
                example.com/app/internal/mine.Read
                \t%1$s/app/internal/mine/mine.go:5""".formatted(project));
        assertThat(build("app/internal/mine/mine.go")).isNotEqualTo(binary).hasSameBinaryContentAs(binary);
    }

    @Test
    void aFileMayImportThePackageBesideItOrStandInAFolderThatCannotBeImported() throws Exception {
        dependency(".");
        write("try.go", "//go:build ignore\n\n" + SAYS_DEPENDENCY);
        write("my tries/é.go", SAYS_DEPENDENCY);
        write(
                "my tries/helper.go",
                "package main\nimport \"example.com/dep\"\nfunc word() string { return dep.Word }\n");
        write("my tries/helped.go", "package main\n" + SAYS_WORD);
        assertThat(said(build("my tries/helped.go"))).startsWith("dependency");
        assertThat(said(build("try.go"))).startsWith("dependency");
        assertThat(said(build("my tries/é.go"))).startsWith("dependency").endsWith(project + "/my tries/é.go:3");
    }

    @Test
    void aWorkspaceAndAVendorFolderAreUsed() throws Exception {
        dependency("work/dep");
        write("work/go.work", "go 1.21\nuse (\n./app\n./dep\n)\n");
        write("work/app/go.mod", "module app\ngo 1.21\n");
        write("work/app/mine.go", SAYS_DEPENDENCY);
        assertThat(said(build("work/app/mine.go"))).startsWith("dependency");

        write("work/apart/go.mod", "module apart\ngo 1.21\n");
        write("work/apart/mine.go", "package main\n" + SAYS_WORD + "func word() string { return `apart` }\n");
        assertThat(said(build("work/apart/mine.go"))).startsWith("apart");

        dependency("app/vendor/example.com/dep");
        write("app/vendor/modules.txt", "# example.com/dep v1.0.0\n## explicit\nexample.com/dep\n");
        write("app/go.mod", "module app\ngo 1.21\nrequire example.com/dep v1.0.0\n");
        write("app/mine.go", SAYS_DEPENDENCY);
        assertThat(said(build("app/mine.go"))).startsWith("dependency");
    }

    @Test
    void aFailedBuildNamesTheMistakeAndTheUsersLine() throws Exception {
        write("a/mine.go", "package main\n" + SAYS_WORD);
        assertThat(failure("a/mine.go"))
                .isEqualTo(Mistake.NOT_LOADED.failure(project + "/a/mine.go:3:60: undefined: word"));
        write("b/mine.go", "package main\nimport (\n\t\"os\n)\nfunc Read() {}\n");
        assertFails("b/mine.go", Mistake.NOT_LOADED, project + "/b/mine.go:3:");
        write("c/mine.go", SAYS_WORD);
        assertFails("c/mine.go", Mistake.NOT_LOADED, project + "/c/mine.go:1:1: expected 'package'");
        write("d/mine.go", SAYS_DEPENDENCY);
        assertFails("d/mine.go", Mistake.NO_PACKAGE, project + "/d/mine.go:2:19: no required module provides");
        write("e/mine.go", "package main\ntype Read int\nfunc (Read) ReadAll() {}\nvar s = `\nfunc ReadEach() {}`\n");
        assertFails("e/mine.go", Mistake.NO_FUNCTION, project + "/e/mine.go declares no Read");
        write("f/mine.go", "package main\nfunc Read[T any](string) (t T, err error) { return }\n");
        assertFails("f/mine.go", Mistake.NO_FUNCTION, "the function is generic");
        write("cgo/mine.go", "package main\nimport \"C\"\nfunc Read() {}\n");
        assertFails("cgo/mine.go", Mistake.UNSUPPORTED, project + "/cgo/mine.go uses cgo");
        write("g/go.mod", "module g\ngo 1.999\n");
        write("g/mine.go", SAYS_DEPENDENCY);
        assertFails("g/mine.go", Mistake.UNSUPPORTED, "go: go.mod requires go >= 1.999");
    }

    @Test
    void aBuilderMaySeeTheFilesAtOtherPaths() throws Exception {
        write("go.mod", "module app\ngo 1.21\n");
        write("sub/mine.go", "package main\n" + SAYS_WORD + "func word() string { return `moved` }\n");
        assertThat(said(buildElsewhere())).startsWith("moved").endsWith(project + "/sub/mine.go:3");

        write("sub/mine.go", "package main\n" + SAYS_WORD);
        assertThat(catchThrowableOfType(RunnerException.class, this::buildElsewhere)
                        .failure()
                        .detail())
                .isEqualTo(project + "/sub/mine.go:3:60: undefined: word");
    }

    @Test
    void aCrashIsReadFromTheLog() throws Exception {
        String readAll = "package main\nfunc ReadAll([]string) ([][]byte, error) {\n%s\nselect {}\n}\n%s";
        write("a/mine.go", readAll.formatted("go func() { panic(`mine`) }()", ""));
        write("b/mine.go", readAll.formatted("", "func init() { panic(`mine`) }"));
        write("c/mine.go", readAll.formatted("", ""));
        for (String file : List.of("a/mine.go", "b/mine.go", "c/mine.go")) {
            assertThat(Failure.exited(2, run(build(file))).detail()).contains(project + "/" + file + ":");
        }
    }

    private Path buildElsewhere() throws Exception {
        Path copy = Files.createTempDirectory(scratch, "copy").toRealPath();
        PathUtils.copyDirectory(project, copy);
        Path buildDirectory = Files.createTempDirectory(scratch, "build");
        GoCode build = new GoCode(
                code("sub/mine.go"),
                copy.resolve("sub/mine.go").toString(),
                ROOT.resolve("runners/go").toString(),
                buildDirectory.toString());
        ProcessBuilder builder =
                new ProcessBuilder(build.createCommand(go.executable().toString(), List.of()));
        builder.environment().putAll(go.env());
        builder.environment().putAll(build.getEnvironment());
        String output = output(builder);
        Path binary = buildDirectory.resolve(GoCode.BINARY_NAME);
        if (!Files.exists(binary)) {
            throw new RunnerException(GoCode.parseFailure(output));
        }
        return binary;
    }

    private void assertFails(String file, Mistake mistake, String start) {
        Failure failure = failure(file);
        assertThat(failure).isEqualTo(mistake.failure(failure.detail()));
        assertThat(failure.detail()).startsWith(start).doesNotContain("readbench-");
    }

    private Failure failure(String file) {
        return catchThrowableOfType(RunnerException.class, () -> build(file)).failure();
    }

    private Path build(String file) throws IOException, RunnerException {
        return build(code(file));
    }

    /** Also checks that the project is as it was. */
    private Path build(Code code) throws IOException, RunnerException {
        String before = snapshot();
        try {
            return go.runner(code, new Home(ROOT, scratch), tools, Files.createTempDirectory(scratch, "build"));
        } finally {
            assertThat(snapshot()).isEqualTo(before);
        }
    }

    private String snapshot() throws IOException {
        try (Stream<Path> tree = Files.walk(project)) {
            return Digests.sha256(tree.map(Path::toString).sorted().toList(), project);
        }
    }

    private Code code(String file) {
        return new Code("mine", project.resolve(file), Language.GO, List.of());
    }

    private String said(Path binary) throws Exception {
        assertThat(run(binary)).isEmpty();
        return Fields.parse(Files.readString(scratch.resolve("result"))).text("error");
    }

    /** Returns its log. */
    private String run(Path binary) throws Exception {
        Files.writeString(scratch.resolve("paths"), "/unread\0");
        Files.writeString(
                scratch.resolve("job"),
                "task=run style=code op=read concurrency=1 paths=paths walk=false keep=false latency_ms=0 work=0 bail=false verify=false"
                        .replace(' ', '\n'));
        return output(new ProcessBuilder(binary.toString(), "job", "result").directory(scratch.toFile()));
    }

    private String output(ProcessBuilder builder) throws Exception {
        Path log = scratch.resolve("log");
        builder.redirectErrorStream(true).redirectOutput(log.toFile()).start().waitFor();
        return Files.readString(log);
    }

    private void dependency(String folder) throws IOException {
        write(folder + "/go.mod", "module example.com/dep\ngo 1.16\n");
        write(folder + "/dep.go", "package dep\nconst Word = `dependency`\n");
    }

    private void write(String name, String text) throws IOException {
        Path file = project.resolve(name).normalize();
        Files.createDirectories(Objects.requireNonNull(file.getParent()));
        Files.writeString(file, text);
    }
}
