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
import readbench.core.Commands;
import readbench.core.install.Command;
import readbench.report.model.Case;
import readbench.report.model.Concurrency;
import readbench.report.model.Results;
import readbench.report.model.Workload;

/** The operations that read no contents, as ours and as the user's code. */
class OperationsIT {
    private static final String ONCE = "--runs 1 --concurrency 4 --dir tree ";

    @TempDir
    Path folder;

    private Compare compare;

    @BeforeEach
    void makeTree() throws IOException {
        List.of("node", "go").forEach(Commands::need);
        compare = Compare.in(folder);
        for (String name : List.of("a", "b/c", "b/d/e", ".git/config")) {
            Path file = folder.resolve("tree/" + name);
            Files.createDirectories(file.getParent());
            Files.writeString(file, name);
        }
        Files.createSymbolicLink(folder.resolve("tree/link"), Path.of("b"));
    }

    @Test
    void listTakesTheWholeTreeAndStatLeavesSomeOut() {
        Results results = compare.measure(ONCE + "--quick --op stat,list --missing 34% --style sync");

        assertThat(results.cases()).hasSize(8).allMatch(Case::ranked);
        assertThat(results.workloads()).extracting(Workload::files).containsExactly(3, 4);
        assertThat(results.workloads().getFirst().total()).isIn(4L, 6L, 8L);
    }

    @Test
    void oneFileMayBothReadAndList() throws IOException {
        Files.writeString(folder.resolve("j.js"), """
        const fs = require("fs");
        exports.read = (path) => fs.readFileSync(path);
        exports.list = (root) => fs.promises.readdir(root, { recursive: true });
        """);
        Files.writeString(folder.resolve("J.java"), """
        import module java.base;
        class J {
            static byte[] read(Path path) throws IOException { return Files.readAllBytes(path); }
            static Stream<Path> list(Path root) throws IOException { return Files.walk(root); }
        }""");
        Files.writeString(folder.resolve("g.go"), """
        package g
        import ("io/fs"; "os")
        var Read = os.ReadFile
        func List(root string) (all []string, err error) {
            err = fs.WalkDir(os.DirFS(root), ".", func(path string, _ fs.DirEntry, err error) error { all = append(all, path); return err })
            return
        }""");

        Results results = compare.measure(ONCE + "--op read,list j.js J.java g.go");

        assertThat(results.cases()).hasSize(6).allMatch(row -> row.ranked() && !row.cached());
        assertThat(results.cases().subList(3, 6))
                .allMatch(row -> row.concurrency().equals(Concurrency.AUTO));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
        list | exports.list = () => ['a', 'b/c', './b/d/e', 'b', 'a'] | no result for file 0 | .git/config
        list | exports.list = (root) => fs.readdirSync(root, { withFileTypes: true }) | wrong type | iterable of strings
        stat | exports.read = (path) => fs.statSync(path).blksize | instead of 1 | tree/a
        hash | exports.read = (path) => require('crypto').createHash('md5').update(path).digest('hex') | 32 hex digits | tree/a
        """)
    void aWrongResultIsExplained(String op, String code, String cause, String detail) throws IOException {
        Files.writeString(folder.resolve("mine.js"), "const fs = require('fs');" + code);

        Command command = compare.start(ONCE + "--quick --style sync mine.js --op " + op);

        assertThat(command.status()).isEqualTo(1);
        assertThat(command.stderr()).contains(cause, detail);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        list | const m = {}; exports.list = (root) => m[root] ??= fs.readdirSync(root, { recursive: true })
        stat | const m = {}; exports.read = (path) => m[path] ??= fs.statSync(path, { throwIfNoEntry: false })?.size
        """)
    void aCacheIsFound(String op, String code) throws IOException {
        Files.writeString(folder.resolve("mine.js"), "const fs = require('fs');" + code);

        assertThat(compare.measure(ONCE + "--style sync mine.js --op " + op).cases())
                .extracting(Case::cached)
                .containsExactly(true, false);
    }
}
