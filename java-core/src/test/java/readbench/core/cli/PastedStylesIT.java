package readbench.core.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import readbench.core.Commands;
import readbench.core.install.Command;
import readbench.report.model.Concurrency;
import readbench.report.model.Operation;
import readbench.report.model.Style;

/** The printed JavaScript styles, pasted into a server's own file. */
class PastedStylesIT {
    /** Declares names that the printed code also uses. Each start appends a line to starts.log. */
    private static final String SERVER_PROLOGUE = """
            const fs = process.getBuiltinModule("node:fs");
            const [limit, pool, readFile] = [];
            fs.appendFileSync("starts.log", "started\\n");
            const server = process.getBuiltinModule("node:net").createServer().listen("server.sock");
            """;

    private static final String SERVER_EPILOGUE = """
            const readAll = async (paths, transform = String) => {
              const results = [];
              await readEach(paths, (index, result) => { results[index] = transform(result); });
              return results.join();
            };
            const paths = Array.from({ length: 9 }, (_, index) => `${index}.txt`);
            (async () => console.log([
              await readAll(paths, (bytes) => bytes.includes("TODO 8")),
              await readAll([...paths, "missing"]).catch((error) => `${error instanceof Error} ${error.code}`),
              await readAll([...paths, "a\\0"]).catch(() => "invalid path"),
              await readAll(paths, () => { throw new Error("consume failed"); }).catch((error) => error.message),
              await readAll([]),
              (await Promise.all([readAll(paths.slice(7)), readAll(paths.slice(0, 1))])).join(" | "),
            ].join("\\n")))().finally(() => server.close());
            """;

    private static final String EXPECTED_OUTPUT = """
            false,false,false,false,false,false,false,false,true
            true ENOENT
            invalid path
            consume failed

            TODO 7,TODO 8 | TODO 0
            """;

    @TempDir
    Path directory;

    @ParameterizedTest
    @CsvSource({"node, node", "bun, bun", "deno, deno run --allow-all"})
    void everyStyleReturnsBuffersAndSurvivesErrorsInBothModuleSystems(String runtime, String command)
            throws IOException {
        Commands.need(runtime);
        for (int index = 0; index < 9; index++) {
            Files.writeString(directory.resolve(index + ".txt"), "TODO " + index);
        }
        Map<String, String> printedFiles = Compare.in(directory)
                .measure("--files 1 --runs 1 --quick --style sync --runtime " + runtime)
                .runtimes()
                .getFirst()
                .styles()
                .stream()
                .filter(style -> style.file(Operation.READ, Concurrency.ALL).isPresent())
                .collect(Collectors.toMap(
                        Style::name,
                        style -> style.file(Operation.READ, new Concurrency(2)).orElseThrow()));
        assertThat(printedFiles).containsKeys("sync", "callback", "workers");

        for (var printed : printedFiles.entrySet()) {
            for (String extension : List.of(".cjs", ".mjs")) {
                Path server = Files.writeString(
                        directory.resolve(printed.getKey() + extension),
                        SERVER_PROLOGUE + printed.getValue() + SERVER_EPILOGUE);

                assertThat(Command.start(directory, Map.of(), List.of(command.split(" ")), server)
                                .output())
                        .as(server.toString())
                        .isEqualTo(EXPECTED_OUTPUT);
                assertThat(directory.resolve("starts.log")).hasContent("started");
                Files.delete(directory.resolve("starts.log"));
                Files.deleteIfExists(directory.resolve("server.sock"));
            }
        }
    }

    @Test
    void theTimedWorkersEvaluateThePrintedScriptAndSendWholeResults() throws IOException {
        Compare compare = Compare.in(directory);
        String spyOptions = compare.preloading("spy", """
                const threads = require("node:worker_threads");
                threads.Worker = class extends threads.Worker {
                  constructor(source, options) {
                    super(source, options);
                    fs.writeFileSync("worker-source", source);
                    this.on("message", ({ results }) => fs.appendFileSync("lengths", results.map(r => r.length + "\\n").join("")));
                  }
                };""");

        compare.measure("--files 4 --size 5000 --runs 1 --quick --style workers" + spyOptions);

        assertThat(Files.readAllLines(directory.resolve("lengths")))
                .isNotEmpty()
                .containsOnly("5000");
        assertThat(compare.start("code node/workers").output())
                .containsIgnoringWhitespaces(Files.readString(directory.resolve("worker-source")));
    }
}
