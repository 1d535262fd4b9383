package readbench.core.conformance;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import readbench.core.launch.Launcher;
import readbench.core.runtime.Kind;

class ConformanceIT {
    @TempDir
    Path scratch;

    @ParameterizedTest
    @EnumSource(names = "CUSTOM", mode = EnumSource.Mode.EXCLUDE)
    void everyStylePasses(Kind kind) throws Exception {
        // GraalJS is slow to start and shares Node's source. Its sync style is checked in its container.
        Predicate<String> styles = style -> switch (kind) {
            case GRAALJS -> style.equals("callback");
            case GRAALJS_JIT -> style.equals("await");
            default -> true;
        };
        try (Launcher launcher = Installed.launcher(scratch)) {
            List<Conformance.Finding> findings =
                    Conformance.run(launcher, Installed.start(launcher, kind), scratch, styles);
            assertThat(findings).filteredOn(finding -> finding.fault() != null).isEmpty();
            assertThat(findings).hasSizeGreaterThan(5);
        }
    }
}
