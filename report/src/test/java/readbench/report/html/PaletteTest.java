package readbench.report.html;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class PaletteTest {
    @Test
    void aBuiltInRuntimeHasTheSameColourInEveryReport() {
        assertThat(new Palette(List.of("old", "new", "node")).colour("node"))
                .isEqualTo(new Palette(List.of("java", "graaljs", "node", "go")).colour("node"));
    }

    @Test
    void tenRuntimesGetTenColours() {
        List<String> runtimes = List.of("a", "go", "b", "c", "deno", "d", "e", "f", "g", "java");
        assertThat(runtimes.stream().map(new Palette(runtimes)::colour))
                .containsExactlyInAnyOrder(0, 1, 2, 3, 4, 5, 6, 7, 8, 9);
    }
}
