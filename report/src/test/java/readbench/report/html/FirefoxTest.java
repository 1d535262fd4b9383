package readbench.report.html;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.By;
import org.openqa.selenium.Dimension;
import org.openqa.selenium.Keys;
import org.openqa.selenium.firefox.FirefoxDriver;
import org.openqa.selenium.firefox.FirefoxOptions;
import org.openqa.selenium.firefox.GeckoDriverService;
import readbench.report.analysis.Analysis;

/** Each kind of page, in a second browser. */
class FirefoxTest {
    private static FirefoxDriver driver;

    @BeforeAll
    static void start() {
        GeckoDriverService service = new GeckoDriverService.Builder()
                .usingDriverExecutable(Drivers.find("geckodriver", "Firefox"))
                .build();
        driver = new FirefoxDriver(service, new FirefoxOptions().addArguments("--headless"));
        driver.manage().window().setSize(new Dimension(1280, 800));
    }

    @AfterAll
    static void stop() {
        if (driver != null) {
            driver.quit();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"turns", "published", "sweep", "hosts", "own"})
    void aViewIsDrawnPickedAndKeptInTheAddress(String page, @TempDir Path folder) throws IOException {
        Path file = Files.writeString(
                folder.resolve(page + ".html"),
                HtmlReport.render(Samples.of(page).stream().map(Analysis::of).toList()));
        driver.get(file.toUri().toString());
        driver.findElement(By.cssSelector("[name=metric] [value=first]")).click();
        assertThat((List<?>) driver.executeScript(Samples.clashes())).isEmpty();

        driver.findElement(By.cssSelector("#workload-0-0 .pick")).sendKeys(Keys.ENTER);
        driver.navigate().refresh();

        assertThat(driver.getTitle()).startsWith("First pass");
        assertThat(driver.findElement(By.cssSelector("[data-chart=ranking] .key"))
                        .getText())
                .contains("allow for picking any pair");

        driver.findElement(By.cssSelector("#controls .reset")).click();
        assertThat(driver.getCurrentUrl()).endsWith("#metric=first");
    }
}
