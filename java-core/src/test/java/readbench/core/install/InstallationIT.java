package readbench.core.install;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.jar.JarFile;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import readbench.core.Commands;
import readbench.report.model.Status;
import readbench.report.store.ResultsFile;

/** The two ways to get Readbench, each used from another folder. */
class InstallationIT {
    private static final Path COMPARE = Command.HOME.resolve("bin/compare");
    private static final String ONE_VERSION_LINE = "Readbench \\d\\S*\n";

    private final Map<String, String> env = new HashMap<>();

    @TempDir
    Path folder;

    @BeforeEach
    void keepToOurselves() {
        env.put("DOCKER_HOST", "unix://" + folder.resolve("dead"));
        env.put("READBENCH_LOCK", folder.resolve("lock").toString());
        env.put("XDG_CACHE_HOME", Command.HOME.resolveSibling("test-cache").toString());
    }

    @Test
    void theArchiveRunsThroughALinkOfAnotherNameWithNoLocale() throws IOException {
        Path unpacked = Files.createDirectory(folder.resolve("my tools é"));
        run("sh", "-c", "tar -xzf \"$0\"-*.[0-9].tar.gz --strip-components=1 -C \"$1\"", Command.HOME, unpacked)
                .output();
        Path link = Files.createSymbolicLink(folder.resolve("readbench"), Path.of("my tools é/bin/compare"));
        Path files = Files.createDirectory(folder.resolve("* $x"));
        Files.writeString(files.resolve("日本.txt"), "text");
        env.putAll(Map.of("LANG", "", "LC_ALL", "", "LC_CTYPE", ""));

        run(link, "--runs=1", "--quick", "--style=sync", "--runtime=java,graaljs", "--dir", files, "--out=out")
                .output();

        assertThat(ResultsFile.read(folder.resolve("out")).cases())
                .hasSize(2)
                .allMatch(row -> row.status() == Status.OK);
        String complete = ". \"$0\"; COMP_WORDS=(compare --concu); COMP_CWORD=1; COMP_LINE='compare --concu';"
                + " _complete_compare; echo \"${COMPREPLY[@]}\"";
        assertThat(run("bash", "-c", complete, unpacked.resolve("completion/compare.bash"))
                        .output())
                .isEqualTo("--concurrency\n");
    }

    @Test
    void everyLibraryOnTheClassPathIsInstalled() throws IOException {
        Path lib = Command.HOME.resolve("lib");
        try (JarFile core = new JarFile(lib.resolve("readbench-core.jar").toFile())) {
            assertThat(Stream.of(core.getManifest()
                            .getMainAttributes()
                            .getValue("Class-Path")
                            .split(" ")))
                    .allSatisfy(name -> assertThat(lib.resolve(name)).exists());
        }
    }

    @Test
    void aCloneBuildsOnceAndAgainWhenASourceIsNewer() throws IOException {
        List.of("git", "mvn").forEach(Commands::need);
        Path clone = Files.createDirectory(folder.resolve("a clone"));
        Checkout.copyTo(clone);
        Path compare = clone.resolve("compare");

        List<Command> together = List.of(run(compare, "--version"), run(compare, "--version"));
        assertThat(together).allMatch(each -> each.output().matches(ONE_VERSION_LINE));
        assertThat(together.get(0).stderr() + together.get(1).stderr())
                .startsWith("Building")
                .hasLineCount(1);

        Command measure = run(compare, Command.TINY, "--runtime=java", "--out=out");
        assertThat(measure.output()).contains("report.html");
        assertThat(measure.stderr()).doesNotContain("Building", "WARNING");

        Files.writeString(clone.resolve("report/src/main/java/Broken.java"), "not Java");
        Command broken = run(compare, "--version");
        assertThat(broken.status()).isEqualTo(1);
        assertThat(broken.stderr()).contains("Broken.java", "the build failed");
    }

    @Test
    void aDamagedClassArchiveAndAnotherCollectorGoUnnoticed() throws IOException {
        env.put("XDG_CACHE_HOME", folder.toString());
        List.of(run(COMPARE, "--version"), run(COMPARE, "--version")).forEach(Command::output);
        try (Stream<Path> listing = Files.list(folder.resolve("readbench/classes"))) {
            List<Path> archives = listing.toList();
            assertThat(archives).hasSize(1);
            Files.delete(archives.getFirst());
            Files.writeString(archives.getFirst(), "damaged");
        }

        Command damaged = run(COMPARE, "--version");
        assertThat(damaged.output() + damaged.stderr()).matches(ONE_VERSION_LINE);
        env.put("JAVA_TOOL_OPTIONS", "-XX:+UseG1GC");
        assertThat(run(COMPARE, "--version").output()).matches(ONE_VERSION_LINE);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"temurin-25", "temurin-25.jdk/Contents/Home", "openjdk@25/libexec/openjdk.jdk/Contents/Home"})
    void findsJdk25BehindAnOlderDefaultOrSaysHowToGetOne(String layout) throws IOException {
        Path old = jdk("jdks/17", "17.0.25");
        env.putAll(Map.of(
                "JAVA_HOME", old.toString(), "READBENCH_JDKS", folder + "/jdks", "PATH", old + "/bin:/usr/bin:/bin"));

        Command without = run(COMPARE, "--version");
        assertThat(without.status()).isEqualTo(2);
        assertThat(without.stderr()).contains("JDK 25", "https://adoptium.net").hasLineCount(1);

        Path wanted = jdk("jdks/" + layout, "25.0.1");
        assertThat(run(Command.HOME.resolve("libexec/find-jdk")).output()).isEqualTo(wanted + "\n");
    }

    private Path jdk(String name, String version) throws IOException {
        Path bin = Files.createDirectories(folder.resolve(name).resolve("bin"));
        for (String program : List.of("java", "javac")) {
            Command.writeScript(bin.resolve(program), "");
        }
        Files.writeString(bin.resolveSibling("release"), "JAVA_VERSION=\"" + version + "\"\n");
        return bin.getParent();
    }

    private Command run(Object... words) {
        return Command.start(folder, env, words);
    }
}
