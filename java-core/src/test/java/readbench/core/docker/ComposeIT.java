package readbench.core.docker;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import readbench.core.install.Checkout;
import readbench.core.install.Command;
import readbench.report.model.Results;
import readbench.report.model.Status;
import readbench.report.store.ResultsFile;

@ExtendWith(PrivateEngine.Shared.class)
class ComposeIT {
    private static final int OWNER = 4321;

    @BeforeAll
    static void needsAnEngine() {
        PrivateEngine.needs("go", "mvn", "git", "docker-compose");
    }

    @Test
    void aPinnedHostBuildsFromSourceAndLeavesAReportThatIsTheUsers(PrivateEngine engine, @TempDir Path checkout)
            throws Exception {
        engine.standIns("java", "node", "go", "maven");
        Checkout.copyTo(checkout);
        Files.setAttribute(checkout.resolve("compose.yaml"), "unix:uid", OWNER);
        Map<String, String> env = engine.env();
        env.putAll(Map.of("READBENCH_MAVEN_IMAGE", "stand-in/maven", "COMPOSE_PROJECT_NAME", "pinned"));

        try {
            Command.start(checkout, env, "docker-compose", "run", "--rm", "compare-1cpu", Command.TINY)
                    .output();
        } finally {
            Command.start(checkout, env, "docker-compose", "--profile=pinned", "down", "--volumes")
                    .output();
        }

        List<Path> written;
        try (Stream<Path> tree = Files.walk(checkout.resolve("results"))) {
            written = tree.toList();
        }
        assertThat(written)
                .anyMatch(file -> file.endsWith("report.html"))
                .allSatisfy(
                        file -> assertThat(Files.getAttribute(file, "unix:uid")).isEqualTo(OWNER));
        Results results = ResultsFile.read(written.get(1).resolve("results.json"));
        assertThat(results.cases()).hasSize(4).allMatch(row -> row.status() == Status.OK);
        assertThat(results.host().cores()).isEqualTo(1);
    }
}
