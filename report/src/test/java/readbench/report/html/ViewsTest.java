package readbench.report.html;

import static org.assertj.core.api.Assertions.assertThat;
import static readbench.report.ResultsBuilder.around;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import readbench.report.ResultsBuilder;
import readbench.report.model.Results;
import readbench.report.model.Rules;
import readbench.report.model.Status;

/** What the page shows for each kind of result. */
class ViewsTest {
    @RegisterExtension
    final Browser browser = new Browser();

    @Test
    void findingsAndTablesReadWithoutAScript() throws Exception {
        browser.scripts(false);
        browser.open(new ResultsBuilder()
                .ok("node", "await", 16, around(40))
                .ok("go", "sync", 1, around(4))
                .failed("node", "await", "all", "EMFILE: too many open files")
                .claim("await ÷ Go", 9.2, null, 0, 1)
                .build());
        browser.click("[data-case='1'] summary");

        assertThat(browser.shown("button, select, figure")).isEmpty();
        assertThat(browser.texts(".across-runtimes")).singleElement().asString().contains("go sync is 10.0× as fast");
        assertThat(browser.texts(".cases td.figure")).containsExactly("4.00 ms", "40.0 ms");
        assertThat(browser.texts(".more th")).contains("Peak memory");
        assertThat(browser.texts(".claims td")).contains("9.2×", "holds, larger here");
        assertThat(browser.texts(".unranked p"))
                .containsExactly("failed: EMFILE: too many open files\nnode await (all at once)");
        assertThat(browser.texts("[id^=setup] .command")).containsExactly("compare --runs=5");
    }

    @Test
    void aViewAppearsOnlyWhenItHasData() throws Exception {
        browser.open(new ResultsBuilder().ok("go", "sync", 1, 4).build());
        assertThat(browser.texts("figure h3")).containsExactly("Steady time, best first", "Warm-up: time per pass");
    }

    @Test
    void aPartialRunWithNoFiguresSaysSo() throws Exception {
        browser.open(new ResultsBuilder()
                .partial()
                .add("go", "sync", 1, Status.OK, null, List.of())
                .skipped("node", "sync", 1, "node is not on the PATH")
                .build());
        assertThat(browser.texts(".caution")).singleElement().asString().contains("Partial");
        assertThat(browser.texts(".unranked strong")).containsExactly("not run", "skipped");
        assertThat(browser.shown("figure, #controls")).isEmpty();
    }

    @Test
    void zeroTimesAndEmptyFilesLeaveNoHoleInTheFigures() throws Exception {
        browser.open(new ResultsBuilder()
                .workload("empty", 1, 0)
                .ok("go", "sync", 1, 0, 0)
                .ok("node", "sync", 1, 0, 3)
                .ok("java", "sync", 1, 2)
                .build());
        browser.choose("scale", "log");
        browser.click("[data-case='0'] .pick");
        assertThat(browser.chart("ranking")).contains("go sync", "0 ns", "2.00 ms");
        assertThat((String) browser.run("return document.querySelector('main').innerHTML"))
                .doesNotContain("NaN", "Infinity", "∞", "undefined");
    }

    @Test
    void aSweepMarksItsKnee() throws Exception {
        browser.open(new ResultsBuilder()
                .ok("node", "await", 1, around(40))
                .ok("node", "await", 4, around(10.2))
                .ok("node", "await", 16, around(10))
                .ok("node", "await", "all", around(30))
                .build());
        assertThat(browser.chart("concurrency")).containsSequence("1", "4", "16", "all");

        browser.pointAt(browser.shown("[data-chart=concurrency] path[stroke-width][stroke='rgb(23, 27, 33)']")
                        .getFirst())
                .perform();

        browser.await(() -> !browser.texts(".tip").isEmpty());
        assertThat(browser.texts(".tip div")).contains("node await (4 at once)", "The knee");
    }

    @Test
    void hostsStandSideBySideAndEachKeepsItsOwnFindings() throws Exception {
        browser.open(host("small", 8), host("large", 2));
        assertThat(browser.chart("hosts")).containsSequence("go sync", "8.00 ms", "2.00 ms");
        assertThat(browser.texts(".lead"))
                .singleElement()
                .asString()
                .startsWith("large has 0.250× the steady time of small");
        assertThat(browser.texts(".cases td.figure")).containsExactly("8.00 ms");

        browser.click("[href='#setup-1']");

        browser.await(() -> browser.texts(".cases td.figure").contains("2.00 ms"));
        assertThat(browser.texts("#setup-1 h2")).containsExactly("How this was measured on large");
    }

    @Test
    void threeHostsAreToldApartEverywhere() throws Exception {
        browser.open(Samples.of("hosts").toArray(Results[]::new));
        browser.choose("host", "C (server)");

        assertThat(browser.chart("hosts"))
                .contains("B ÷ A", "C ÷ A", "2.00×", "3.00×")
                .noneMatch(words -> words.contains("◆"));
        assertThat(browser.texts(".advice h3")).isNotEmpty().allMatch(title -> title.endsWith("on C (server)"));
    }

    @Test
    void aClaimLeadsToItsTwoCases() throws Exception {
        browser.open(Samples.sweep("laptop", 1));
        assertThat(browser.chart("claims")).contains("reversed here", "not measured");
        browser.pointAt(browser.inChart("claims", "sync ÷ await")).click().perform();

        browser.await(() -> browser.texts(".pair output")
                .getFirst()
                .matches("node sync has .* of node await \\(1 at a time\\): faster."));
    }

    @Test
    void aSweepDrawsAFailedLimitAndNamesARealChangeOfLeader() throws Exception {
        browser.open(Samples.sweep("laptop", 1));
        assertThat(browser.chart("concurrency")).contains("64", "✕");
        assertThat(browser.texts(".limit")).singleElement().asString().contains("With 64 at once it failed", "EMFILE");
        assertThat(browser.texts(".leaders"))
                .singleElement()
                .asString()
                .contains("By steady time, node sync leads at 1,000 bytes; node await (16 at once) leads");
    }

    @Test
    void aFailedGateLeadsThePage() throws Exception {
        browser.open(new ResultsBuilder()
                .rules(new Rules("old", 0.03, 0.05, false))
                .ok("old", "sync", 1, around(4))
                .ok("new", "sync", 1, around(8))
                .build());
        assertThat(browser.shown(".gate .failed")).hasSize(1);
        assertThat(browser.chart("ranking")).contains("÷ old", "2.00× (1.95–2.05)");
    }

    @Test
    void labelsAndErrorsStayText() throws Exception {
        String markup = "</script><!--<img src=x onerror=alert(1)>\"'&amp;{a|b}";
        ResultsBuilder results =
                new ResultsBuilder().host(markup).command(markup).env(markup, markup, markup);
        results.workload(markup, 10, 10);
        Stream.of(1, 2, 4).forEach(limit -> results.ok(markup, markup, limit, around(limit)));
        results.ok("<b>", "<i>", 1, around(9)).failed("go", "sync", 1, markup).claim(markup, 2, null, 1, 0);
        browser.open(results.build(), results.build());

        assertThat(browser.texts(".unranked p")).singleElement().asString().contains(markup);
        assertThat(browser.texts(".cases summary")).contains(markup + " " + markup + " (4 at once)");
        for (String kind : List.of("ranking", "hosts")) {
            browser.pointAt(browser.inChart(kind, "<b> <i>")).perform();
            browser.await(
                    () -> browser.texts("[data-chart=" + kind + "] .tip div").contains("<b> <i>"));
        }
        assertThat(browser.texts("[data-chart=hosts] .tip div")).anyMatch(line -> line.contains(markup));
        assertThat(browser.run("return document.querySelectorAll('img, b, i').length"))
                .isEqualTo(0L);
    }

    private static Results host(String label, double ms) {
        return new ResultsBuilder().host(label).ok("go", "sync", 1, around(ms)).build();
    }
}
