package readbench.report.html;

import static org.assertj.core.api.Assertions.assertThat;
import static readbench.report.ResultsBuilder.around;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import readbench.report.ResultsBuilder;
import readbench.report.analysis.Analysis;
import readbench.report.model.Results;

/** Reports of real runs, through every control, with nothing overlapping or cut off. */
class RealRunsTest {

    @RegisterExtension
    final Browser browser = new Browser();

    @ParameterizedTest
    @CsvSource({"default, 1280", "turns, 360"})
    void theDefaultRunSurvivesEveryControl(String page, int width) throws Exception {
        browser.width(width);
        browser.open(Samples.of(page).getFirst());
        assertThat(clashes()).isEmpty();

        for (String metric : List.of("one-shot", "first", "cpu", "memory", "steady")) {
            browser.choose("metric", metric);
            assertThat(clashes()).as(metric).isEmpty();
        }
        for (String runtime : List.of("graaljs", "go")) {
            browser.click("label:has([value=" + runtime + "])");
            assertThat(clashes()).as(runtime).isEmpty();
        }
        browser.choose("scale", "linear");
        browser.choose("style", "sync");
        browser.click("[data-case='0'] .pick");
        browser.click("[data-case='0'] summary");
        browser.click("#theme");

        assertThat(browser.texts(".cases summary"))
                .contains("java sync", "node sync")
                .doesNotContain("go sync");
        assertThat(clashes()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"1280", "360"})
    void everyWorkloadOfThePublishedSuiteIsDrawn(int width) throws Exception {
        var results = Samples.of("published").getFirst();
        browser.width(width);
        browser.open(results);

        for (int workload = 0; workload < results.workloads().size(); workload++) {
            browser.choose("workload", results.workloads().get(workload).name());
            assertThat(browser.chart("ranking")).isNotEmpty();
            assertThat(clashes()).as(results.workloads().get(workload).name()).isEmpty();
        }
    }

    @ParameterizedTest
    @CsvSource({"sweep, 1280", "sweep, 360", "hosts, 1280", "hosts, 360"})
    void sweepsAndHostsStayReadable(String page, int width) throws Exception {
        browser.width(width);
        browser.open(Samples.of(page).toArray(Results[]::new));

        assertThat(clashes()).isEmpty();
    }

    @Test
    void fiveHundredCasesSpanningAThousandfoldStayReadable() throws Exception {
        ResultsBuilder results = new ResultsBuilder();
        for (int limit = 1; limit <= 250; limit++) {
            results.ok("node", "await", limit, around(4 * limit)).ok("go", "goroutines", limit, around(limit));
        }
        browser.open(results.build());

        assertThat(browser.shown(".cases tbody[data-case]")).hasSize(500);
        assertThat(HtmlReport.render(List.of(Analysis.of(results.build()))).length())
                .isLessThan(5 << 20);
        assertThat(clashes()).isEmpty();
    }

    @SuppressWarnings("unchecked")
    private List<String> clashes() throws IOException {
        return (List<String>) browser.run(Samples.clashes());
    }
}
