package readbench.report.html;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.openqa.selenium.By;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.interactions.Actions;
import readbench.report.analysis.Analysis;
import readbench.report.model.Results;
import tools.jackson.databind.json.JsonMapper;

/** Opens reports as a reader would. Every test that uses it fails on any console message and on any request. */
final class Browser implements BeforeEachCallback, AfterEachCallback {
    static final int DESKTOP = 1280;
    static final int PHONE = 360;

    private ChromeDriver driver;
    private Path file;

    @Override
    public void beforeEach(ExtensionContext context) throws IOException {
        driver = context.getRoot()
                .getStore(ExtensionContext.Namespace.GLOBAL)
                .computeIfAbsent(Chromium.class, _ -> Chromium.start(), Chromium.class)
                .driver();
        file = Files.createTempFile("report", ".html");
        width(DESKTOP);
        scheme("light");
        scripts(true);
    }

    @Override
    public void afterEach(ExtensionContext context) throws IOException {
        if (file == null) {
            return;
        }
        Files.delete(file);
        var console = driver.manage().logs().get("browser").getAll();
        List<String> requests = driver.manage().logs().get("performance").getAll().stream()
                .map(entry -> JsonMapper.shared().readTree(entry.getMessage()).path("message"))
                .filter(event -> event.path("method").asString().equals("Network.requestWillBeSent"))
                .map(event -> event.at("/params/request/url").asString())
                .filter(url -> !url.startsWith("data:"))
                .toList();
        assertThat(console).isEmpty();
        assertThat(requests).containsOnly(file.toUri().toString());
    }

    void open(Results... hosts) throws IOException {
        Files.writeString(
                file, HtmlReport.render(Stream.of(hosts).map(Analysis::of).toList()));
        driver.get(file.toUri().toString());
    }

    void width(int pixels) {
        send(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", pixels, "height", 800, "deviceScaleFactor", 1, "mobile", false));
    }

    void scheme(String lightOrDark) {
        send(
                "Emulation.setEmulatedMedia",
                Map.of("features", List.of(Map.of("name", "prefers-color-scheme", "value", lightOrDark))));
    }

    void scripts(boolean run) {
        send("Emulation.setScriptExecutionDisabled", Map.of("value", !run));
    }

    Map<String, Object> send(String command, Map<String, Object> arguments) {
        return driver.executeCdpCommand(command, arguments);
    }

    Object run(String script, Object... arguments) {
        return driver.executeScript(script, arguments);
    }

    /** Those that match and can be seen. */
    @SuppressWarnings("unchecked")
    List<WebElement> shown(String selector) {
        return (List<WebElement>)
                run("return [...document.querySelectorAll(arguments[0])].filter((e) => e.checkVisibility())", selector);
    }

    @SuppressWarnings("unchecked")
    List<String> texts(String selector) {
        return (List<String>) run("""
                return [...document.querySelectorAll(arguments[0])]
                  .filter((e) => e.checkVisibility())
                  .map((e) => (e.innerText ?? e.textContent).trim())""", selector);
    }

    /** The words drawn in the charts of one kind. */
    List<String> chart(String kind) {
        return texts("[data-chart=" + kind + "] svg text");
    }

    void click(String selector) {
        pointAt(shown(selector).getFirst()).click().perform();
    }

    void choose(String select, String value) {
        shown("select[name=" + select + "]")
                .getFirst()
                .findElement(By.cssSelector("[value='" + value + "']"))
                .click();
    }

    /** Moves the pointer onto it, clear of the controls that stay at the top of the window. */
    Actions pointAt(WebElement element) {
        run("arguments[0].scrollIntoView({block: 'center'})", element);
        return new Actions(driver).moveToElement(element, 1, 0).moveToElement(element);
    }

    WebElement inChart(String kind, String words) {
        return shown("[data-chart=" + kind + "] svg text").get(chart(kind).indexOf(words));
    }

    void press(CharSequence key) {
        new Actions(driver).sendKeys(key).perform();
    }

    void await(BooleanSupplier condition) throws InterruptedException {
        Instant deadline = Instant.now().plusSeconds(30);
        while (!condition.getAsBoolean()) {
            assertThat(Instant.now()).as("the time that the page took").isBefore(deadline);
            Thread.sleep(Duration.ofMillis(50));
        }
    }
}
