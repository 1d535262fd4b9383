package readbench.core.install;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import readbench.core.Commands;

/** The build, when Maven runs on a JDK other than 25. */
class ForkedJdkIT {
    @Test
    void compilesWithHomebrewsJdk(@TempDir Path directory) throws IOException {
        List.of("git", "mvn").forEach(Commands::need);
        Path clone = Files.createDirectory(directory.resolve("a clone"));
        Checkout.copyTo(clone);
        Path jdk = directory.resolve("opt/openjdk@25/libexec/openjdk.jdk/Contents/Home");
        Path marker = directory.resolve("javac-ran");
        Command.writeScript(
                jdk.resolve("bin/javac"),
                ": >'%s'; exec '%s/bin/javac' \"$@\"".formatted(marker, System.getProperty("java.home")));
        Files.writeString(jdk.resolve("release"), "JAVA_VERSION=\"25.0.1\"\n");
        // Maven's own JDK has no release file, so find-jdk rejects it.
        Path mavenJdk = directory.resolve("other");
        Command.writeScript(
                mavenJdk.resolve("bin/java"), "exec '%s/bin/java' \"$@\"".formatted(System.getProperty("java.home")));

        Command.start(
                        clone,
                        Map.of("JAVA_HOME", mavenJdk.toString(), "READBENCH_JDKS", directory + "/opt"),
                        List.of(
                                "mvn",
                                "--batch-mode",
                                "--quiet",
                                "-Djava.version=26",
                                "-pl",
                                "runners/java",
                                "compile"))
                .output();

        assertThat(marker).exists();
        assertThat(clone.resolve("runners/java/target/classes/readbench/runner/JavaRunner.class"))
                .exists();
    }
}
