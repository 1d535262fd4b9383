package readbench.runner;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(60)
@ParameterizedClass
@ValueSource(strings = {"style=sync", "style=threads", "style=virtual-threads", "style=callback", "style=promise"})
class EverydayStylesTest {
    @Parameter
    String style;

    @TempDir
    Path folder;

    private Jobs jobs;

    @BeforeEach
    void writeFiles() throws IOException {
        jobs = new Jobs(folder);
        jobs.addSized(0, 1, 2732, 300_000, 5, 6, 7, 8);
    }

    @Test
    void everyPassFinishesEveryFile() throws IOException {
        assertThat(jobs.run(style, "keep=true")).containsAllEntriesOf(jobs.expectedOfRead());
        jobs.assertTurnIsRight("4 " + style.substring("style=".length()), "keep=true");
    }

    @Test
    void aWalkFindsTheJobsFilesAndNoOthers() throws IOException {
        jobs.paths.set(1, jobs.paths.get(6));
        assertThat(jobs.run(style, "walk=true")).containsAllEntriesOf(jobs.expectedOfRead());
    }

    @Test
    void waitingFilesFillTheLimit() throws IOException {
        assertThat(jobs.run(style, "latency_ms=50", "concurrency=3").get("verify_in_flight"))
                .isIn(style.equals("style=sync") ? new Object[] {"1"} : new Object[] {"2", "3"});
    }

    @Test
    void plannedFailuresAreCounted() throws IOException {
        assertThat(jobs.run(style, "fail=2,3").get("tally")).startsWith("6,2,27,");
    }

    @Test
    void bailEndsOnlyTheTimedPass() throws IOException {
        var result = jobs.run(style, "fail=2,3", "bail=true", "concurrency=1");
        assertThat(result.get("tally")).startsWith("2,1,1,");
        assertThat(result.get("verify_tally")).startsWith("6,2,27,");
    }

    @Test
    void bailEndsAPassThatHasFilesWaiting() throws IOException {
        var result = jobs.run(style, "fail=0,1,2,3,4,5,6,7", "bail=true", "latency_ms=5");
        assertThat(result).containsEntry("tally", "0,1,0,0").containsEntry("verify_tally", "0,8,0,0");
    }

    @Test
    void aMissingFileIsTheWholeResult() throws IOException {
        jobs.paths.add(2, folder.resolve("missing"));
        assertThat(jobs.run(style)).containsOnlyKeys("error", "error_code").containsEntry("error_code", "ENOENT");
    }

    @Test
    void anOperationsErrorIsReported() throws IOException {
        jobs.paths.clear();
        jobs.add("broken.json", "{".getBytes(UTF_8));
        assertThat(jobs.run(style, "op=json").get("error")).contains("end-of-input");
    }
}
