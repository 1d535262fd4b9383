package readbench.core.docker;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import readbench.core.conformance.Conformance;
import readbench.core.runtime.Kind;
import readbench.core.runtime.RuntimeSpec;

@ExtendWith(PrivateEngine.Shared.class)
class ContainerConformanceIT {
    @BeforeAll
    static void needsAnEngine() {
        PrivateEngine.needs("go");
    }

    @ParameterizedTest
    @EnumSource(names = {"JAVA", "GRAALJS", "NODE", "GO"})
    void aStyleOfEachKindPassesInItsImage(Kind kind, PrivateEngine engine, @TempDir Path scratch) throws Exception {
        engine.standIns("java", "node", "go");
        // The container changes only how a runner is reached. ConformanceIT has every style.
        Set<String> styles = kind == Kind.GRAALJS ? Set.of("sync") : Set.of("threads", "await", "goroutines", "tuned");
        DockerOptions options =
                new DockerOptions(engine.home(), scratch, false, null, null, List.of(), List.of(), _ -> {});
        try (DockerLauncher launcher = engine.connect(options)) {
            List<Conformance.Finding> findings =
                    Conformance.run(launcher, launcher.start(RuntimeSpec.of(kind), true), scratch, styles::contains);

            assertThat(findings).filteredOn(finding -> finding.fault() != null).isEmpty();
            assertThat(findings).hasSizeGreaterThan(5);
        }
    }
}
