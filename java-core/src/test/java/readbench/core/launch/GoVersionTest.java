package readbench.core.launch;

import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GoVersionTest {
    @ParameterizedTest
    @CsvSource({
        "1.9.7, Linux, 6.8.0-generic, 1.21 or later;",
        "1.20, Mac OS X, 15.5, 1.21 or later;",
        "1.23.12, Mac OS X, 26.0, 1.24 or later on macOS 26.0;"
    })
    void namesTheVersionFoundAndTheOneNeeded(String version, String os, String osVersion, String needed) {
        assertThatThrownBy(() -> GoVersion.check("go version go" + version + " any/any", os, osVersion))
                .hasMessageStartingWith("go " + version + " is too old: Readbench needs " + needed);
    }

    @ParameterizedTest
    @CsvSource({"go1.21.0, Mac OS X, 15.5", "go1.24rc1, Mac OS X, 26.1", "devel go1.27-abc, Linux, 26.0"})
    void acceptsTheOldestAndLater(String version, String os, String osVersion) {
        assertThatCode(() -> GoVersion.check("go version " + version + " any/any", os, osVersion))
                .doesNotThrowAnyException();
    }
}
