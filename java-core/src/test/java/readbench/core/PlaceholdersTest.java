package readbench.core;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlaceholdersTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            open '/home/ann/a b.txt' failed     | open '<path>' failed
            --require=~/secret.js               | --require=<path>
            -javaagent:./mine.jar               | -javaagent:<path>
            at file:///home/ann/x.js            | at <path>
            install it from https://go.dev/dl   | install it from https://go.dev/dl
            I/O error                           | I/O error
            """)
    void hidesPathsAndNothingElse(String text, String shared) {
        assertThat(Placeholders.hidePaths(text)).isEqualTo(shared);
    }
}
