package readbench.report.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static readbench.report.ResultsBuilder.around;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import readbench.report.ResultsBuilder;
import readbench.report.analysis.Analysis;
import readbench.report.model.Case;
import readbench.report.model.Results;

class ResultsFileTest {
    private static final Results RESULTS = Analysis.of(new ResultsBuilder()
                    .ok("node", "await", 16, around(8))
                    .ok("node", "await", "all", around(9))
                    .ok("go", "tuned", "auto", 1)
                    .failed("go", "sync", 1, "é\n\"")
                    .claim("all ÷ 16", 1.9, null, 1, 0)
                    .build())
            .results();
    private static final String JSON = ResultsFile.toJson(RESULTS);

    @TempDir
    Path folder;

    @Test
    void readsBackWhatItWroteFromTheFileOrItsFolder() throws IOException {
        assertThat(read(JSON)).isEqualTo(RESULTS);
        assertThat(ResultsFile.read(folder)).isEqualTo(RESULTS);
    }

    @Test
    void takesOrdinaryVariations() throws IOException {
        assertThat(read("\uFEFF" + JSON.replace("\n", "\r\n"))).isEqualTo(RESULTS);
        assertThat(read(ResultsFile.line(RESULTS))).isEqualTo(RESULTS);
        assertThat(read(JSON.replace("\"style\":", "\"added\": {\"later\": [1]}, \"style\":")))
                .isEqualTo(RESULTS);
        assertThat(read(JSON.replaceAll("\"\\w+\": null,", ""))).isEqualTo(RESULTS);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "format": 1            | "format": 2, "cases": 0    | is in format 2, newer
            "format": 1            | "name": "package"          | is not a Readbench result
            "complete": true,      | "complete": true;          | not JSON at line 4
            "startup_ns"           | "started_ns"               | at .cases[0].runs[0].startup_ns
            "first_ns": 24000000   | "first_ns": null           | at .cases[0].runs[0].first_ns
            "first_ns": 24000000   | "first_ns": "fast"         | at .cases[0].runs[0].first_ns
            "first_ns": 24000000   | "first_ns": -1             | case 0 has a negative figure
            "style": "await"       | "style": null              | at .cases[0].style
            "runs": [ {            | "runs": [ null, {          | at .cases[0].runs[0]
            "status": "ok"         | "status": "fine"           | at .cases[0].status
            "concurrency": "all"   | "concurrency": "most"      | at .cases[1].concurrency
            "concurrency": "all"   | "concurrency": 16          | case 1 repeats
            "runtime": "go"        | "runtime": "rust"          | case 2 names the unlisted runtime rust
            "name": "read-         | "name": "text-             | case 0 names the unlisted workload
            "name": "go"           | "name": "node"             | the runtime node is listed twice
            "baseline": null       | "baseline": "bun"          | the baseline bun
            "margin": 0.03         | "margin": 1e999            | margin
            """)
    void namesTheFaultOnOneLine(String good, String bad, String message) {
        assertThat(JSON).contains(good);
        assertRefused(JSON.replace(good, bad), message);
    }

    @Test
    void saysThatAFileIsTruncatedWhereverItIsCut() {
        for (int length = 1; length < JSON.length() - 1; length += 37) {
            assertRefused(JSON.substring(0, length), "is truncated");
        }
    }

    @Test
    void refusesWhatIsNoResult() {
        assertThatThrownBy(() -> ResultsFile.read(folder)).hasMessageContaining("results.json does not exist");
        assertRefused("", "is empty");
        assertRefused("[1, 2]", "is not a Readbench result");
        assertRefused("<!doctype html>", "not JSON");
        assertRefused("\0\0\0\1binary", "not JSON");
    }

    @Test
    void aJournalLineIsOneLineAndATornOneIsRefused() {
        Case failed = RESULTS.cases().getLast();
        String line = ResultsFile.line(failed);

        assertThat(line).doesNotContain("\n");
        assertThat(ResultsFile.parseLine(line, Case.class)).isEqualTo(failed);
        assertThatThrownBy(() -> ResultsFile.parseLine(line.substring(0, 40), Case.class))
                .isInstanceOf(BadResultsException.class);
    }

    private void assertRefused(String json, String message) {
        assertThatThrownBy(() -> read(json))
                .isInstanceOf(BadResultsException.class)
                .hasMessageStartingWith(folder.resolve(ResultsFile.NAME).toString())
                .hasMessageContaining(message)
                .hasMessageNotContaining("\n");
    }

    private Results read(String json) throws IOException {
        return ResultsFile.read(Files.writeString(folder.resolve(ResultsFile.NAME), json));
    }
}
