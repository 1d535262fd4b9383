package readbench.core.measure;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JsDependenciesTest {
    @TempDir
    Path project;

    @BeforeEach
    void writeProject() throws IOException {
        project = project.toRealPath();
        for (String name : List.of(
                "util.ts",
                "table.json",
                "unrelated.js",
                "lib/worker.js",
                "dir/index.js",
                "codecs/a.js",
                "codecs/b.json",
                "node_modules/outer/dist/main.mjs",
                "node_modules/outer/dist/main.d.ts",
                "node_modules/@scope/inner/index.js",
                "node_modules/unused/index.js")) {
            write(name, "");
        }
        write("cycle.mjs", "import './reader.js'; export * from './dir/index.js';");
        write("node_modules/outer/package.json", "{\"dependencies\": {\"@scope/inner\": \"1\"}}");
        write("package.json", "{\"imports\": {\"#lib/*\": {\"node\": \"./lib/*.js\"}}}");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            import { a } from "./util.js"                            | util.ts
            import table from './table.json' with { type: 'json' }   | table.json
            exports.read = () => require("./table")                  | table.json
            exports.read = () => require(`${__dirname}/table.json`)  | table.json
            require(path.join(__dirname, 'table.json'))              | table.json
            require(__dirname + "/dir")                              | dir/index.js
            await import("./cycle.mjs")                              | cycle.mjs dir/index.js
            new Worker(new URL("lib/worker.js", import.meta.url))    | lib/worker.js
            fork(join(import.meta.dirname, "lib", "worker.js"), [])  | lib/worker.js
            import "#lib/worker"                                     | lib/worker.js
            require("./codecs/" + name)                              | codecs/a.js codecs/b.json
            import(`./codecs/${name}.js`)                            | codecs/a.js codecs/b.json
            import a from "outer/sub" | node_modules/@scope/inner/index.js node_modules/outer/dist/main.mjs node_modules/outer/package.json
            require("node:fs").writeFileSync("./table.json", "")     | ~~
            """)
    void findsWhatTheSourceNames(String source, String expectedFiles) throws IOException {
        Path reader = write("reader.js", source);

        assertThat(JsDependencies.find(reader, List.of()))
                .map(file -> project.relativize(file).toString())
                .containsExactlyInAnyOrder(
                        ("reader.js " + expectedFiles).strip().split(" ", -1));
    }

    @Test
    void scansTheFilesThatTheRuntimeReports() throws IOException {
        Path reader = write("reader.js", "require(process.env.CODEC)");

        assertThat(JsDependencies.find(reader, List.of(project.resolve("cycle.mjs"))))
                .containsExactly(project.resolve("cycle.mjs"), project.resolve("dir/index.js"), reader);
    }

    private Path write(String name, String content) throws IOException {
        Path file = project.resolve(name);
        Files.createDirectories(Objects.requireNonNull(file.getParent()));
        return Files.writeString(file, content);
    }
}
