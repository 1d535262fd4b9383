package readbench.report.html;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Base64;
import java.util.Objects;
import java.util.stream.Stream;

/** The style sheets, script and chart library that the page carries inside it. */
final class Assets {
    private static final String ECHARTS = "/META-INF/resources/webjars/echarts/5.3.1/";

    private Assets() {}

    static String style() {
        return Stream.of("theme", "page", "controls", "tables", "print")
                .map(name -> text("style/" + name + ".css"))
                .collect(joining());
    }

    /** The script's modules as data URLs, so that they can import each other from within one file. */
    static String importMap() {
        return Stream.of(
                        "axis",
                        "chart",
                        "claims",
                        "code",
                        "controls",
                        "format",
                        "judge",
                        "pair",
                        "data",
                        "dom",
                        "download",
                        "figures",
                        "forest",
                        "grid",
                        "hosts",
                        "theme",
                        "main",
                        "marks",
                        "panels",
                        "ranking",
                        "rows",
                        "sweeps",
                        "table",
                        "tradeoff",
                        "view",
                        "warmup")
                .map(name -> "\"page/" + name + ".mjs\":\"data:text/javascript;charset=utf-8;base64,"
                        + Base64.getEncoder().encodeToString(bytes("script/" + name + ".mjs")) + "\"")
                .collect(joining(",\n", "{\"imports\":{", "}}"));
    }

    static String chartLibrary() {
        return text(ECHARTS + "dist/echarts.min.js");
    }

    /** What the library's licence asks every copy to carry. */
    static String chartLibraryLicence() {
        return Stream.of("NOTICE", "LICENSE", "licenses/LICENSE-d3")
                .map(name -> text(ECHARTS + name))
                .collect(joining("\n"));
    }

    private static String text(String name) {
        return new String(bytes(name), UTF_8);
    }

    private static byte[] bytes(String name) {
        try (InputStream in = Objects.requireNonNull(Assets.class.getResourceAsStream(name), name)) {
            return in.readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
