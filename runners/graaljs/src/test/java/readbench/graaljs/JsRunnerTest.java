package readbench.graaljs;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import readbench.graaljs.Programs.Ended;

/** Makes the JavaScript runner's own tests part of the build. */
class JsRunnerTest {
    @ParameterizedTest
    @ValueSource(strings = {"runner", "digest"})
    void passesOnNode(String name) throws Exception {
        Ended ended = Programs.node("../js/test/" + name + ".test.js");

        assertThat(ended.status()).as(ended.output()).isZero();
    }
}
