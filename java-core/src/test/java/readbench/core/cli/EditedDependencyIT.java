package readbench.core.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.spi.ToolProvider;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import readbench.core.Commands;
import readbench.core.install.Command;

/** Runs of two versions of what a reader loads are never pooled. */
class EditedDependencyIT {
    private static final String OPTIONS = "--out out --files 2 --quick --concurrency 1 --style sync ";

    @TempDir
    Path directory;

    private Compare compare;

    @BeforeEach
    void createCompare() {
        compare = Compare.in(directory);
    }

    @Test
    void editingALazilyRequiredModuleStopsTheCommand() throws Exception {
        Commands.need("node");
        Path helper = write("helper.js", "module.exports = require('node:fs').readFileSync;");
        write("reader.js", "exports.read = (path) => require('./helper')(path);");
        Command command = compare.start(OPTIONS + "--runs 100 reader.js");
        Compare.await(() -> compare.recordedRuns() > 0);
        Files.writeString(helper, "// edited", StandardOpenOption.APPEND);

        assertThat(command.status()).isEqualTo(1);
        assertThat(command.stderr()).contains("helper.js changed", "another version of reader.js");
    }

    @Test
    void replacingAJarStopsTheCommand() throws Exception {
        Path jar = directory.resolve("library.jar");
        createJar(jar, "first");
        createJar(directory.resolve("next.jar"), "second");
        write("Reader.java", """
                import java.nio.file.*;
                class Reader { static byte[] read(Path path) throws Exception { return Files.readAllBytes(path); } }""");
        Command command = compare.start(OPTIONS + "--runs 50 --class-path library.jar Reader.java");
        Compare.await(() -> compare.recordedRuns() > 0);
        Files.write(jar, Files.readAllBytes(directory.resolve("next.jar")));

        assertThat(command.status()).isEqualTo(1);
        assertThat(command.stderr()).contains("library.jar changed");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            node | r.mjs  | import {readFileSync} from "node:fs"; import "./h.mjs"; export const read = (p) => readFileSync(p) | h.mjs | export const n = 1;
            java | R.java | import java.nio.file.*; class R { static byte[] read(Path p) throws Exception { H.n++; return Files.readAllBytes(p); } } | H.java | class H { static int n = 1; }
            go   | r.go   | package r; import "os"; func Read(p string) ([]byte, error) { n++; return os.ReadFile(p) } | h.go | package r; var n = 1
            """)
    void resumeRefusesOnlyAfterADependencyChanges(
            String program, String readerName, String reader, String helperName, String helper) throws IOException {
        Commands.need(program);
        write(readerName, reader);
        write(helperName, helper);
        compare.start(OPTIONS + "--runs 1 " + readerName).output();
        compare.start("--resume --out out").output();
        write(helperName, helper.replace("n = 1", "n = 2"));
        Command resumed = compare.start("--resume --out out");

        assertThat(resumed.status()).isEqualTo(2);
        assertThat(resumed.stderr()).contains("or what it loads, has changed");
    }

    private void createJar(Path jar, String resource) throws IOException {
        write("resource.txt", resource);
        int status = ToolProvider.findFirst("jar")
                .orElseThrow()
                .run(System.out, System.err, "cf", jar.toString(), "-C", directory.toString(), "resource.txt");
        assertThat(status).isZero();
    }

    private Path write(String name, String content) throws IOException {
        return Files.writeString(directory.resolve(name), content);
    }
}
