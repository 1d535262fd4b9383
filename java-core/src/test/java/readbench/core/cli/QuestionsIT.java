package readbench.core.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import readbench.core.Commands;
import readbench.core.install.Command;
import readbench.report.model.Case;
import readbench.report.model.Metric;
import readbench.report.model.Results;
import readbench.report.model.Run;

/** The commands of docs/questions.md, with fewer runs and smaller files. */
class QuestionsIT {
    @TempDir
    Path folder;

    private Compare compare;

    @BeforeEach
    void needsRuntimes() {
        List.of("node", "bun").forEach(Commands::need);
        compare = Compare.in(folder);
    }

    private Results ask(int question, Metric metric) throws IOException {
        String command = Files.readAllLines(Command.CHECKOUT.resolve("docs/questions.md")).stream()
                .filter(line -> line.startsWith("compare "))
                .toList()
                .get(question);
        Results results = compare.measure(command.substring("compare ".length())
                        .replace("@/opt/node18/bin/node", "")
                        .replace("10k", "100")
                        .replace("1MB,50MB", "100KB")
                        .replace("--files 200 ", "--files 8 ")
                + " --runs 2");
        assertThat(results.cases()).hasSizeGreaterThan(1).allMatch(row -> row.ranked() && row.verification() != null);
        assertThat(results.workloads().getFirst().metric()).isEqualTo(metric);
        assertThat(results.comparisons())
                .anyMatch(comparison -> comparison.metric() == metric && comparison.low() != null);
        return results;
    }

    @Test
    void textInOneCallOrTwo() throws IOException {
        assertThat(ask(0, Metric.STEADY).cases())
                .extracting(Case::style)
                .containsExactly("sync", "sync-decode", "sync", "sync-decode");
    }

    @Test
    void statReadsNoBytes() throws IOException {
        Results results = ask(1, Metric.STEADY);

        assertThat(results.workloads().getFirst().total()).isEqualTo(100 * 2732);
        assertThat(results.cases()).allMatch(row -> row.runs().getFirst().bytes() == 0);
    }

    @Test
    void everyRunHasAStall() throws IOException {
        assertThat(ask(2, Metric.STALL).cases())
                .flatMap(Case::runs)
                .extracting(Run::stallNs)
                .doesNotContainNull()
                .doesNotContain(0L);
    }

    @Test
    void heavyWorkLeavesNothingForAReaderToGain() throws IOException {
        List<Case> cases = ask(3, Metric.STEADY).cases();

        assertThat(cases)
                .flatMap(Case::runs)
                .allSatisfy(run -> assertThat(run.readingNs()).isPositive());
        // A million rounds take over 100 times as long as a read, and the advice needs only 10.
        assertThat(compare.out().resolve("summary.md"))
                .content()
                .containsPattern(
                        "Reading is (under )?\\d(\\.\\d)?% of the time of node sync, so a better reader cannot help");
    }

    @Test
    void memoryAfterTheSteadyPasses() throws IOException {
        assertThat(ask(4, Metric.RETAINED).cases()).extracting(Case::style).containsExactly("await", "await", "native");
    }
}
