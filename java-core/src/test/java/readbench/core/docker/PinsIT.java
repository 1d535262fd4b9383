package readbench.core.docker;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import readbench.core.Home;
import readbench.core.install.Command;
import readbench.core.runtime.Kind;
import readbench.core.runtime.RuntimeSpec;

class PinsIT {

    @ParameterizedTest
    @EnumSource(names = "CUSTOM", mode = EnumSource.Mode.EXCLUDE)
    void eachBaseIsOneExactVersionThatTheDocsNameAndTheHostShares(Kind kind) throws Exception {
        ImageBuild build = ImageBuild.of(RuntimeSpec.of(kind), new Home(Command.HOME, Command.HOME), Map.of());

        assertThat(build.base()).containsPattern(":.*\\d+\\.\\d+\\.\\d+");
        assertThat(build.inputs()).allMatch(Files::exists);
        assertThat(Command.HOME.resolve("docs/containers.md")).content().contains(build.base());
        if (Kind.DEFAULTS.contains(kind)) {
            assertThat(Command.CHECKOUT.resolve("compose.yaml")).content().contains(build.base());
        }
    }
}
