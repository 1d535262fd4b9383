package readbench.report.html;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.InputStream;
import java.util.List;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import readbench.report.model.Results;

/** Deque's axe-core audits each kind of page. */
class AccessibilityTest {
    @RegisterExtension
    final Browser browser = new Browser();

    @ParameterizedTest
    @CsvSource({
        "turns, light, 1280",
        "turns, dark, 360",
        "published, dark, 1280",
        "sweep, light, 360",
        "hosts, dark, 1280",
        "own, light, 1280"
    })
    void nothingSeriousIsFound(String page, String scheme, int width) throws Exception {
        browser.scheme(scheme);
        browser.width(width);
        browser.open(Samples.of(page).toArray(Results[]::new));
        browser.click(".cases summary");
        try (InputStream axe = getClass().getResourceAsStream("/axe.min.js")) {
            browser.run(new String(axe.readAllBytes(), UTF_8));
        }

        assertThat((List<?>) browser.run("""
        const { violations } = await axe.run({ resultTypes: ["violations"], exclude: [".plot svg"] });
        return violations.filter(({ impact }) => impact === "serious" || impact === "critical")
            .map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`)""")).isEmpty();
    }
}
