package readbench.core.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A mistake in the options gets one line with its fix, and exit status 2, before anything is measured. */
class MistakesTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --files 10,000                          | ambiguous; write 10_000
            --rusn 5                                | did you mean --runs?
            --runs 0                                | at least 1
            --runtime nod                           | did you mean node?
            --runtime java --style awit | did you mean await?
            --suite json-three                      | did you mean json-tree?
            --files 3m                              | limit
            --runs 10000                            | more than 100000 runs
            --fail-if-slower 5%                     | add --baseline
            --quick --metric steady                 | use first or one-shot
            --missing 5%                         | add --op stat
            --op list --same-file                | finds each once
            --op list --glob *.js                | takes a whole --dir
            --op stat --cache cold               | reads no contents
            --op list --work 5                   | opens no file
            --metric retained --quick            | is not measured in quick
            """)
    void getsOneLine(String options, String advice, @TempDir Path folder) {
        FakeEnvironment machine = new FakeEnvironment(folder);
        FakeEnvironment.Output output = machine.compare(options);

        assertThat(output.status()).as(output.text()).isEqualTo(2);
        assertThat(output.text().lines().dropWhile(line -> !line.startsWith("compare: ")))
                .singleElement()
                .asString()
                .contains(advice);
        assertThat(machine.firstPasses).isEmpty();
        assertThat(machine.out()).doesNotExist();
    }
}
