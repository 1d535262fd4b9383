package readbench.report.html;

import static org.assertj.core.api.Assertions.assertThat;
import static readbench.report.ResultsBuilder.around;

import java.awt.image.BufferedImage;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;
import readbench.report.ResultsBuilder;
import readbench.report.model.Results;

/** Each control, on figures chosen so that the right outcome is known. */
class ControlsTest {
    private static final String ROWS = ".cases tbody[data-case] summary";
    private static final Results RESULTS = new ResultsBuilder()
            .ok("node", "await", 16, around(400))
            .ok("node", "sync", 1, around(8))
            .ok("go", "sync", 1, around(4))
            .ok("go", "tuned", "auto", around(1))
            .build();

    @RegisterExtension
    final Browser browser = new Browser();

    @Test
    void theMetricChangesTheChartAndTheTable() throws Exception {
        browser.open(RESULTS);
        assertThat(browser.chart("ranking")).containsSubsequence("go sync", "4.00 ms", "node sync", "go tuned");
        assertThat(browser.texts("[data-case='1'] > tr > td"))
                .containsSequence("8.00 ms", "7.83 ms–8.18 ms", "2.00× (1.95–2.05)", "+4.00 ms", "slower")
                .containsSequence("8.00 µs", "125,000", "342");

        browser.choose("metric", "first");

        assertThat(browser.chart("ranking")).contains("12.0 ms").doesNotContain("4.00 ms");
        assertThat(browser.texts(".cases td.figure")).containsExactly("12.0 ms", "24.0 ms", "1.20 s", "3.00 ms");
    }

    @Test
    void filtersApplyToEveryView() throws Exception {
        browser.open(RESULTS);
        browser.click("label:has([value=go])");
        assertThat(browser.texts(ROWS)).containsExactly("node sync", "node await (16 at once)");
        assertThat(browser.texts(".cases td:nth-child(6)")).containsExactly("best", "slower");
        assertThat(browser.texts("[data-chart=ranking] .key"))
                .singleElement()
                .asString()
                .contains("Showing only node. Ratios are against node sync");
        assertThat(browser.shown(".across-runtimes")).isEmpty();
        assertThat(browser.texts("svg text")).contains("node").noneMatch(words -> words.startsWith("go"));

        browser.choose("style", "await");
        assertThat(browser.texts(ROWS)).containsExactly("node await (16 at once)");

        browser.choose("style", "tuned");
        assertThat(browser.shown("figure")).isEmpty();
        assertThat(browser.texts(".nothing")).containsExactly("No case passes these filters. Show all");
        browser.click(".nothing button");
        assertThat(browser.texts(ROWS)).hasSize(4);
    }

    @Test
    void aWideSpreadGetsALogScaleUnlessTheReaderSaysOtherwise() throws Exception {
        browser.open(RESULTS);
        assertThat(browser.chart("ranking")).containsSequence("1 ms", "10 ms", "100 ms");
        browser.choose("scale", "linear");
        assertThat(browser.chart("ranking")).contains("0").doesNotContain("1 ms");
    }

    @Test
    void aPickedCaseIsTheReferenceOfEveryColumn() throws Exception {
        browser.open(RESULTS);
        browser.pointAt(browser.inChart("ranking", "node sync")).click().perform();
        browser.await(() -> browser.chart("ranking").contains("÷ picked"));
        assertThat(browser.texts("[data-case='2'] > tr > td"))
                .containsSequence("0.500× (0.483–0.518)", "-4.00 ms", "faster");

        browser.choose("case", "node/await/16");
        assertThat(browser.texts(".pair output"))
                .containsExactly("node await (16 at once) has 50.0× (48.5–51.6) the steady time of node sync: slower.");

        browser.press(Keys.ESCAPE);
        assertThat(browser.chart("ranking")).contains("÷ best");
        assertThat(browser.run("return document.activeElement.name")).isEqualTo("case");
    }

    @Test
    void theAdviceIsForTheReadersRuntimeAndItsCodeIsCopied() throws Exception {
        browser.open(new ResultsBuilder()
                .ok("go", "sync", 1, around(1))
                .ok("go", "goroutines", 4, around(2))
                .ok("node", "sync", 1, around(8))
                .stalling(8)
                .ok("node", "await", 16, around(20))
                .build());
        assertThat(browser.texts(".choice strong")).containsExactly("sync", "await (16 at once)");

        browser.send(
                "Browser.grantPermissions",
                Map.of("permissions", List.of("clipboardReadWrite", "clipboardSanitizedWrite")));
        browser.shown(".advice .copy").getFirst().sendKeys(Keys.ENTER);
        browser.await(() -> browser.texts(".advice .copy").contains("Copied"));
        assertThat(browser.run("return navigator.clipboard.readText()")).isEqualTo("// 16\nread(path);");

        browser.click("[name=for][value=go]");
        assertThat(browser.texts(".advice h3")).containsExactly("go in a command-line tool", "go in a server");
    }

    @Test
    void aClickInTheControlsDoesNotScroll() throws Exception {
        browser.open(RESULTS);
        browser.run("scrollTo(0, 900)");
        browser.shown("label:has([value=go])").getFirst().click();

        assertThat(((Number) browser.run("return scrollY")).intValue()).isBetween(700, 900);
    }

    @Test
    void theKeyboardSwitchesTheMetricOpensARowAndPicksIt() throws Exception {
        browser.open(RESULTS);
        browser.run("document.querySelector('[name=metric]').focus()");
        browser.press(Keys.ARROW_DOWN);
        assertThat(browser.texts("[data-chart=ranking] h3")).containsExactly("CPU time, best first");

        browser.run("document.querySelector(arguments[0]).focus()", ROWS);
        browser.press(Keys.ENTER);
        assertThat(browser.texts(".more tr")).contains("Steady time\t3.92 ms\t4.08 ms\t4.00 ms\t4.00 ms");
        assertThat(browser.texts(".more dd")).contains("read()", "the calling thread");
        assertThat(browser.texts(".more pre")).containsExactly("read(path);");

        browser.press(Keys.TAB);
        browser.press(Keys.SPACE);
        assertThat(browser.run("return location.hash")).isEqualTo("#metric=cpu&against=go/sync/1");
        assertThat(browser.run("return document.activeElement.ariaPressed")).isEqualTo("true");
    }

    @Test
    void chartsFollowTheThemeButPrintInDarkInk() throws Exception {
        String light = "rgb(231, 234, 238)";
        String dark = "rgb(23, 27, 33)";
        browser.scheme("dark");
        browser.open(RESULTS);
        assertThat(ink()).isEqualTo(light);

        browser.run(
                "addEventListener('beforeprint', () => { window.printed = document.querySelector('svg').innerHTML })");
        browser.send("Page.printToPDF", Map.of());
        assertThat((String) browser.run("return printed")).contains(dark).doesNotContain(light);
        assertThat(ink()).isEqualTo(light);

        browser.click("#theme");
        assertThat(ink()).isEqualTo(dark);
    }

    @Test
    void aSavedChartCarriesItsWorkloadUnitsHostAndVersions(@TempDir Path downloads) throws Exception {
        browser.open(RESULTS);
        browser.send("Browser.setDownloadBehavior", Map.of("behavior", "allow", "downloadPath", downloads.toString()));
        browser.run("""
                window.written = [];
                const { fillText } = CanvasRenderingContext2D.prototype;
                CanvasRenderingContext2D.prototype.fillText = function (...all) {
                  written.push(all[0]);
                  fillText.apply(this, all);
                };""");

        browser.click("[data-chart=ranking] .download");

        Path png = downloads.resolve("readbench-linux-amd64-2-cores-read-1000x2732-steady-time-best-first.png");
        browser.await(() -> Files.exists(png));
        assertThat((String) browser.run("return written.join(' ')"))
                .contains("Read 1,000 files of 2,732 bytes", "4.00 ms", "Test CPU", "node 1.0.0");
        BufferedImage image = ImageIO.read(png.toFile());
        int[] pixels = image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
        assertThat(IntStream.of(pixels).distinct())
                .as("Go's and Node's colours")
                .contains(0xff0072b2, 0xff009e73);
    }

    @Test
    void eachWorkloadHasItsOwnAddress() throws Exception {
        browser.open(new ResultsBuilder()
                .workload("few", 10, 100)
                .ok("go", "sync", 1, around(1))
                .workload("many", 500, 200)
                .ok("go", "sync", 1, around(70))
                .build());
        assertThat(browser.texts(".cases td.figure")).containsExactly("1.00 ms");

        browser.choose("workload", "many");
        browser.await(() -> browser.texts(".cases td.figure").equals(List.of("70.0 ms")));
        browser.send("Page.reload", Map.of());
        browser.await(() -> browser.chart("ranking").contains("70.0 ms"));

        browser.run("history.back()");
        browser.await(() -> browser.chart("ranking").contains("1.00 ms"));
        browser.choose("workload", "many");
        assertThat(browser.run("return document.title")).isEqualTo("Steady time · many · Readbench");
        browser.click(".workloads a");
        browser.await(() -> browser.chart("ranking").contains("1.00 ms"));
    }

    @Test
    void fiveHundredCasesStartWithTheBestAndOpenToAll() throws Exception {
        ResultsBuilder many = new ResultsBuilder();
        IntStream.rangeClosed(1, 500).forEach(limit -> many.ok("node", "await", limit, around(limit)));
        browser.open(many.build());
        assertThat(browser.chart("ranking"))
                .contains("node await (60 at once)")
                .doesNotContain("node await (61 at once)");

        browser.click(".every-row");

        assertThat(browser.chart("ranking")).contains("node await (500 at once)");
        assertThat(browser.texts(ROWS)).hasSize(500);
    }

    private Object ink() {
        return browser.run("return getComputedStyle(arguments[0]).fill", browser.inChart("ranking", "go tuned"));
    }
}
