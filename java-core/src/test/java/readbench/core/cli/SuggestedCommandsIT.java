package readbench.core.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import readbench.core.Commands;
import readbench.core.install.Command;
import readbench.report.model.Case;
import readbench.report.model.Results;
import readbench.report.model.Workload;
import readbench.report.store.ResultsFile;

/** Pastes the commands that the terminal suggests into a shell. One run is always undecided, so it always suggests one. */
class SuggestedCommandsIT {
    private static final Pattern SUGGESTION = Pattern.compile("(?m)should decide it:\n +(.*)$");

    @TempDir
    Path directory;

    @BeforeEach
    void requireNode() {
        Commands.need("node");
    }

    @Test
    void secretsAndAPipedListReachTheSuggestedCommandWithoutBeingPrinted() throws IOException {
        for (String name : List.of("before.js", "after.js")) {
            Files.writeString(directory.resolve(name), """
                    if (process.env.API_TOKEN !== "abc123" || process.title !== "sesame") throw new Error("no secret");
                    exports.read = (path) => require("node:fs").readFileSync(path);
                    """);
        }
        String output = runScript("ls *.js | compare before.js after.js --files-from - --concurrency 1 --quick --runs 1"
                + " --env API_TOKEN=abc123 --flag node:--title=sesame --out 'first run'");
        assertThat(output).doesNotContain("abc123", "sesame");

        Results results = runSuggestion(findSuggestions(output).getFirst());

        assertThat(results.workloads().getFirst().files()).isEqualTo(2);
        assertThat(results.cases()).hasSize(2).allMatch(row -> row.runs().size() == 5);
    }

    @Test
    void aSuggestionMeasuresOneWorkloadWithoutTheConfigFilesLimitOrDirectory() throws IOException {
        Files.writeString(directory.resolve("ci.toml"), "max-time = '10m'\nout = 'out'");
        String output = runScript("compare --config ci.toml --suite few-files --runtime node --runs 1");

        String suggestion = findSuggestions(output).getLast();
        Results results = runSuggestion(suggestion);

        assertThat(suggestion).contains("--max-time=none");
        assertThat(results.workloads()).map(Workload::name).containsExactly("few-files-100");
        assertThat(results.claims()).hasSize(1);
        assertThat(results.cases()).hasSize(2).allMatch(row -> row.runs().size() == 5);
    }

    @Test
    void aCommandResumedFromAnotherDirectorySuggestsRealPaths() throws IOException {
        Files.writeString(
                directory.resolve("before.js"), "exports.read = (path) => require('node:fs').readFileSync(path);");
        runScript("compare before.js --style sync --files 5 --quick --runs 1 --out out");
        String output = runScript("mkdir elsewhere; cd elsewhere; compare --resume --out ../out");

        Results results =
                runSuggestion("cd elsewhere; " + findSuggestions(output).getFirst());

        assertThat(results.cases()).filteredOn(Case::ranked).map(Case::style).containsExactly("before", "sync");
    }

    @Test
    void aSuggestionStartsReadbenchAsTheUserDidWhenItIsNotOnThePath() throws IOException {
        Files.createSymbolicLink(directory.resolve("my bench"), Command.HOME.resolve("bin/compare"));
        String removeFromPath = "PATH=${PATH#*:}; ";
        String output = runScript(removeFromPath
                + "'./my bench' --runtime node --style sync,await --concurrency 1 --files 5 --quick --runs 1");

        Results results = runSuggestion(removeFromPath + findSuggestions(output).getFirst());

        assertThat(results.cases()).hasSize(2).allMatch(row -> row.runs().size() == 5);
    }

    private static List<String> findSuggestions(String output) {
        // The sentence before a command may be wrapped at any space.
        return SUGGESTION
                .matcher(output.replaceAll("should\\s+decide\\s+it:", "should decide it:"))
                .results()
                .map((MatchResult match) -> match.group(1))
                .toList();
    }

    private Results runSuggestion(String script) {
        Path report = Path.of(runScript(script).strip().replaceFirst("(?s).*\nReport: ", ""));
        return ResultsFile.read(report.resolveSibling(ResultsFile.NAME));
    }

    private String runScript(String script) {
        return Compare.in(directory).runScript(script);
    }
}
