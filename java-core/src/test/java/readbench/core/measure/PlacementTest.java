package readbench.core.measure;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import readbench.core.runtime.RuntimeSpec;
import readbench.core.settings.Typed;

class PlacementTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            runtime=node,go                          | node,go | true  | Running in containers: a Docker engine answers.
            runtime=node,go where=docker dir=.       | node,go | false | Running in containers: as asked.
            runtime=node cpus=1                      | node    | false | Running in containers: a Docker engine answers.
            runtime=node,go dir=.                    | ''      | false | Running locally: that is the default with --dir.
            runtime=node,go@/bin/go                  | ''      | false | Running locally: that is the default with the runtime go.
            runtime=node@docker:n,go where=local     | node    | false | Running node in containers, as asked, and the rest locally: as asked.
            """)
    void followsFromTheRequest(String options, String contained, boolean optional, String announcement) {
        Placement placement = Placement.of(Typed.request(options.split(" ")));

        assertThat(placement.contained().stream().map(RuntimeSpec::name).collect(joining(",")))
                .isEqualTo(contained);
        assertThat(placement.optional()).isEqualTo(optional);
        assertThat(placement.announcement()).isEqualTo(announcement);
    }
}
