package readbench.core.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import readbench.core.Commands;
import readbench.core.install.Command;
import readbench.report.model.Case;

/** What the author of a wrong reader is told. */
class CodeMistakesIT {
    private static final String FS = "const fs = require('node:fs');\n";

    @TempDir
    Path folder;

    private Compare compare;

    @BeforeEach
    void makeFiles() throws IOException {
        Commands.need("node");
        compare = Compare.in(folder);
        for (int file = 0; file < 5; file++) {
            Files.writeString(
                    Files.createDirectories(folder.resolve("private")).resolve("f" + file),
                    ("<" + file + ">").repeat(10 + file));
        }
    }

    private Command run(String name, String code, String options) throws IOException {
        Files.writeString(folder.resolve(name), code);
        return compare.start("--out out --dir private --runs 2 --concurrency 2 --style sync " + options + name);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            exports.readEach = (ps, c) => ps.forEach((p, i) => i == 3 ? 0 : c(i, fs.readFileSync(p))) | no result for file 3 | private/f3
            exports.readEach = (ps, c) => [0, 1, 1, 2, 3, 4].forEach(i => c(i, fs.readFileSync(ps[i]))) | 2 results for file 1 | private/f1
            exports.read = p => fs.readFileSync(p).subarray(0, 35) | for file 2 it gave 35 bytes instead of 36 | private/f2
            exports.read = p => fs.readFileSync(p).fill(0, 3, 4) | file 0 it gave the right length and other contents | private/f0
            exports.readAll = ps => ps.reverse().map(p => fs.readFileSync(p)) | for file 0 it gave the result of file 4 | private/f0
            exports.readEach = async (ps, c) => ps.forEach(async (p, i) => c(i, await fs.promises.readFile(p))) | returned before it had finished | private/f0
            exports.readAll = ps => { const r = []; ps.forEach(async p => r.push(await fs.promises.readFile(p))); return r } | returned before it had finished | private/f0
            const r = []; exports.readAll = ps => (ps.forEach(p => r.push(fs.readFileSync(p))), r) | more results than there are paths | index 5
            exports.read = p => fs.readFileSync(p, 'utf8') | add --op text | failed
            exports.readAll = ps => ps.map(p => fs.promises.readFile(p)) | wrong type | await it
            exports.read = async p => { await fs.promises.readFile(p) } | it gave no result | undefined
            exports.read = async function mine(p) { throw new Error('secret ' + p) } | it threw | mine.js:2
            exports.read = p => new Promise(() => setTimeout(() => { throw new Error('secret') })) | it threw | mine.js:2
            exports.read = p => new Promise(() => {}) | never settled | failed
            exports.readAll = () => process.exit(0) | it ended the process | without writing a result
            """)
    void aWrongReaderFailsWithTheCause(String code, String shared, String own) throws IOException {
        Command command = run("mine.js", FS + code, "--quick ");

        assertThat(command.status()).as(command.stderr()).isEqualTo(1);
        assertThat(command.stderr()).contains(shared, own).doesNotContain("runners/js");
        assertThat(compare.results().cases().getFirst().reason()).contains(shared);
        assertThat(compare.results().cases()).extracting(Case::ranked).containsExactly(false, true);
        assertThat(compare.shared()).doesNotContain("private/", "secret ", folder.toString());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            a.js | exports.load = () => {} | it has no read, readAll, readEach or list | It exports load.
            a.js | exports.read = (p => { | does not compile | a.js:
            a.mjs | export const read = ; | does not compile | a.mjs:1
            a.js | require('left-padd') | npm install | left-padd
            a.mjs | import 'left-padd' | npm install | left-padd
            a.js | exports.read = (p, done) => require('fs').readFile(p, done) | take no callback | second argument
            a.js | process.exit(3) | it ended the process | status 3
            A.java | class A { static byte[] read(java.nio.file.Path p) { return 1; } } | does not compile | A.java:1
            A.java | import left.padd.B; class A { B b; } | --class-path | left.padd
            a.go | package a; func Read(p string) ([]byte, error) { return 1, nil } | does not compile | a.go:1
            """)
    void codeThatDoesNotLoadIsBadUsage(String name, String code, String cause, String detail) throws IOException {
        Commands.need("go");
        Command command = run(name, code, "");

        assertThat(command.status()).as(command.stderr()).isEqualTo(2);
        assertThat(command.stderr()).contains(cause, detail);
        assertThat(compare.out()).doesNotExist();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "const m = {}; exports.read = p => m[p] ??= fs.readFileSync(p)",
                "const m = {}; exports.read = p => { const s = fs.statSync(p); return m[[p, s.size, Math.floor(s.mtimeMs), s.ino]] ??= fs.readFileSync(p) }",
                "let all; exports.readAll = ps => all ??= ps.map(p => fs.readFileSync(p))"
            })
    void aCacheGetsAFirstPassOnlyAndFailsTheGate(String code) throws IOException {
        Command command = run("mine.js", FS + code, "--baseline sync --fail-if-slower 5% ");

        assertThat(command.status()).isEqualTo(1);
        assertThat(command.stdout()).contains("No steady verdict for node mine", "not judged");
        assertThat(compare.results().cases().getFirst().runs()).hasSize(2).allMatch(run -> run.steadyNs() == null);
        assertThat(compare.results().comparisons())
                .isNotEmpty()
                .noneMatch(comparison -> comparison.metric().fromTurns());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        A.java | class A { static byte[] read(java.nio.file.Path p) { return new byte[30]; } }
        a.go | package a; func Read(p string) ([]byte, error) { return make([]byte, 30), nil }
        """)
    void aWrongReaderFailsInEachLanguage(String name, String code) throws IOException {
        Commands.need("go");
        Command command = run(name, code, "--quick ");

        assertThat(command.status()).isEqualTo(1);
        assertThat(command.stderr()).contains("file 0 it gave the right length and other contents", "private/f0");
    }

    @Test
    void aCacheFailsOnARepeatedFile() throws IOException {
        Files.writeString(
                folder.resolve("mine.js"), FS + "const m = {}; exports.read = p => m[p] ??= fs.readFileSync(p)");
        Command command = compare.start("--out out --same-file --files 9 --quick --style sync mine.js");

        assertThat(command.status()).isEqualTo(1);
        assertThat(command.stderr()).contains("serves a repeated file from memory");
    }

    @Test
    void printingIsPointedOutAndNotShown() throws IOException {
        Command command = run(
                "mine.js",
                FS + "exports.read = p => (console.log('tally=1 noise', p), fs.readFileSync(p))",
                "--quick ");

        assertThat(command.output()).contains("prints as it reads").doesNotContain("tally=1");
    }

    @Test
    void graalJsSaysWhatItLacksAndTheOthersGoOn() throws IOException {
        Command command = run(
                "mine.js",
                "require('node:stream');" + FS + "exports.read = p => fs.readFileSync(p)",
                "--quick --runtime node,graaljs ");

        assertThat(command.output()).contains("this runtime lacks");
        assertThat(command.stderr()).contains("node:stream", "GraalJS runs CommonJS");
    }

    @Test
    void aPatternThatTheShellExpandedRunsNothing() throws IOException {
        Files.writeString(folder.resolve("a.js"), "");
        Command command = run("b.js", FS + "fs.writeFileSync('ran', '')", "--glob a.js ");

        assertThat(command.status()).isEqualTo(2);
        assertThat(command.stderr()).contains("quote the pattern");
        assertThat(folder.resolve("ran")).doesNotExist();
    }

    @Test
    void aFoundConfigFileRunsNoCode() throws IOException {
        Files.writeString(folder.resolve("a.js"), FS + "fs.writeFileSync('ran', '')");
        Files.writeString(folder.resolve("compare.toml"), "code = ['a.js']");
        Command command = compare.start("--dry-run --runtime node");

        assertThat(command.output()).contains("node sync");
        assertThat(command.stderr()).contains("Left out of compare.toml: code");
        assertThat(folder.resolve("ran")).doesNotExist();
    }
}
