package readbench.core;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CausesTest {
    @ParameterizedTest
    @ValueSource(strings = {"No space left on device", "Disk quota exceeded", "Disc quota exceeded"})
    void fullDiskWithoutAPathNamesTheCacheDirectory(String reason) {
        assertThat(Causes.of(new IOException(reason)))
                .contains(reason, Home.resolveCacheDirectory().toString(), "XDG_CACHE_HOME");
    }

    @Test
    void fullOutputDiskIsNotAttributedToTheCache() {
        String message = "cannot write out/results.json: No space left on device";
        assertThat(Causes.of(new IOException(message))).isEqualTo(message);
    }
}
