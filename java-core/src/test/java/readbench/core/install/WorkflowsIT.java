package readbench.core.install;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import readbench.core.Commands;

/** What can be checked of the GitHub workflows without GitHub. */
class WorkflowsIT {
    private static final String SETUP_DIRECTORY = ".github/actions/setup-tools";
    private static final String SETUP_ACTION = SETUP_DIRECTORY + "/action.yml";
    private static final String MAVEN_VERSION_PATTERN = "MAVEN_VERSION: \"(.*?)\"";

    @TempDir
    Path directory;

    static Stream<String> listWorkflows() throws IOException {
        try (Stream<Path> files = Files.list(Command.CHECKOUT.resolve(".github/workflows"))) {
            List<String> workflows =
                    files.map(file -> ".github/workflows/" + file.getFileName()).toList();
            return Stream.concat(workflows.stream(), Stream.of("docs/samples/gate.yml"));
        }
    }

    @ParameterizedTest
    @MethodSource("listWorkflows")
    void installsToolsBeforeTheFirstCommand(String workflow) throws IOException {
        assertThat(findFirstGroup(workflow, "(?s)^(.*?)\\brun:"))
                .containsPattern("uses: \\./(\\w+/)?" + SETUP_DIRECTORY);
    }

    @ParameterizedTest
    @MethodSource("listWorkflows")
    void usesNoVariableOrSecretThatForksLack(String workflow) throws IOException {
        assertThat(Files.readString(Command.CHECKOUT.resolve(workflow))).doesNotContain("vars.", "secrets.");
    }

    @ParameterizedTest
    @MethodSource("listWorkflows")
    void usesNoNode20ActionOrRetiredImage(String workflow) throws IOException {
        assertThat(Files.readString(Command.CHECKOUT.resolve(workflow)))
                .doesNotContainPattern("actions/(checkout|setup-java|setup-node)@v[1-4]\\b")
                .doesNotContainPattern("(setup-go|upload-artifact)@v[1-5]\\b|download-artifact@v[1-6]\\b")
                .doesNotContainPattern("setup-micromamba@v[12]\\b|ubuntu-2[02]\\.04|macos-1[34]");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            java-version  | pom.xml                    | <maven.compiler.release>(\\d+)
            MAVEN_VERSION | compose.yaml               | maven:([\\d.]+)
            node-version  | containers/node.Dockerfile | node:([\\d.]+)
            go-version    | containers/go.Dockerfile   | golang:([\\d.]+)
            """)
    void setupActionInstallsThePinnedVersion(String key, String pinFile, String pinPattern) throws IOException {
        assertThat(findFirstGroup(SETUP_ACTION, key + ": \"(.*?)\"")).isEqualTo(findFirstGroup(pinFile, pinPattern));
    }

    @Test
    void installedMavenHasTheVersionThatTheBuildRequires() throws IOException {
        Commands.need("mvn");
        String binDirectory = Command.start(
                        directory,
                        Map.of(),
                        Command.CHECKOUT.resolve(SETUP_DIRECTORY + "/install-maven"),
                        findFirstGroup(SETUP_ACTION, MAVEN_VERSION_PATTERN),
                        directory.resolve("maven"))
                .output()
                .strip();

        assertThat(Command.start(directory, Map.of(), binDirectory + "/mvn", "--batch-mode", "--version")
                        .output())
                .contains("Apache Maven " + findFirstGroup("pom.xml", "<requireMavenVersion>\\s*<version>(.*?)<"));
    }

    @Test
    void ciScriptRequestsNoBrowserPackageOnGitHubsUbuntu() throws IOException {
        // The programs of GitHub's image. The mock apt-get fails on install, which ends the script.
        for (String program : List.of("git", "dockerd", "chromium", "chromedriver", "firefox", "mkdir", "dirname")) {
            Command.writeScript(directory.resolve(program), "echo .");
        }
        Command.writeScript(directory.resolve("apt-get"), "echo \"$*\" >&2; [ \"$1\" = update ]");

        Command script = Command.start(
                directory,
                Map.of("PATH", directory.toString(), "READBENCH_TOOLS", directory.toString()),
                "/bin/bash",
                Command.CHECKOUT.resolve(".ci/run"));

        assertThat(script.status()).isOne();
        assertThat(script.stderr()).contains("install", "util-linux-extra").doesNotContain("firefox", "chromium");
    }

    private static String findFirstGroup(String file, String pattern) throws IOException {
        return Pattern.compile(pattern)
                .matcher(Files.readString(Command.CHECKOUT.resolve(file)))
                .results()
                .findFirst()
                .orElseThrow(() -> new AssertionError(file + " does not match " + pattern))
                .group(1);
    }
}
