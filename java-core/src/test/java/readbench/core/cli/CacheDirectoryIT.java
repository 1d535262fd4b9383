package readbench.core.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import readbench.core.Commands;
import readbench.core.install.Command;

/** Commands whose cache directory is undefined, full or damaged. */
class CacheDirectoryIT {
    private static final String DRY_RUN = "--dry-run --runtime java --env TOKEN=secret";

    @TempDir
    Path directory;

    @Test
    void writesNothingWithoutAHomeDirectory() {
        // A JVM sets user.home to "?" when the user has no passwd entry.
        Compare compare = Compare.in(directory)
                .with("HOME", "")
                .with("XDG_CACHE_HOME", "")
                .with("JAVA_TOOL_OPTIONS", "-Duser.home=?");

        assertFailure(compare.start(DRY_RUN), 2, "?/.cache/readbench");
        assertThat(compare.start("--version").output()).startsWith("Readbench");
        assertThat(directory).isEmptyDirectory();
    }

    @Test
    void namesAFullCacheDirectory() throws IOException {
        Path cache = Files.createDirectory(directory.resolve("cache"));
        Compare compare = Compare.in(directory).with("XDG_CACHE_HOME", cache.toString());
        Commands.mountTmpfs(cache, "4k");
        try {
            Files.write(cache.resolve("filler"), new byte[4096]);

            assertFailure(compare.start(DRY_RUN), 2, cache + "/readbench is full");
            assertThat(compare.start("--version").output()).matches("Readbench \\S+\n");
        } finally {
            Commands.run("umount", cache.toString());
        }
    }

    @Test
    void namesAnUnusableFileInTheCacheDirectory() throws IOException {
        Path file = Files.createFile(
                Files.createDirectories(directory.resolve("readbench")).resolve("hashes"));

        assertFailure(
                Compare.in(directory)
                        .with("XDG_CACHE_HOME", directory.toString())
                        .start(DRY_RUN),
                1,
                file.toString());
    }

    private static void assertFailure(Command command, int expectedStatus, String expectedText) {
        assertThat(command.status()).as(command::stderr).isEqualTo(expectedStatus);
        assertThat(command.stderr().lines().toList().getLast()).contains(expectedText, "set XDG_CACHE_HOME");
    }
}
