package readbench.core.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import readbench.core.host.Platform;
import readbench.core.install.Command;

/** Every mistake gets one line with its cause and its fix, and exit status 2, before anything is measured. */
class MistakesIT {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            lsit                                    | did you mean list?
            --runs                                  | Missing required parameter
            --runtime node@/no/such/node            | is not an executable file
            --runtime java --flag java:-XX:+Nope    | does not start
            --dir empty                             | empty
            --dir absent                            | absent
            --out taken                             | never overwritten
            --out taken/results.json/below          | is not a folder
            --resume --out empty                    | nothing to resume
            --where docker                          | no Docker engine
            report taken                            | results.json
            """)
    void getsOneLine(String options, String advice) throws IOException {
        Files.createDirectory(folder.resolve("empty"));
        Path earlier = Files.writeString(
                Files.createDirectory(folder.resolve("taken")).resolve("results.json"), "{\"format\": 1, ");
        assertRefused(Compare.in(folder).start(options), advice);
        assertThat(earlier).hasContent("{\"format\": 1, ");
    }

    @Test
    void coldIsRefusedInMemory() {
        Assumptions.assumeTrue(Platform.current().inMemory(Path.of("/dev/shm")), "there is no tmpfs at /dev/shm");
        assertRefused(Compare.in(folder).start("--runtime java --cache cold --files 5 --data-dir /dev/shm"), "tmpfs");
    }

    @Test
    void anOversizedResultIsRefusedInASmallHeap() throws IOException {
        try (RandomAccessFile file =
                new RandomAccessFile(folder.resolve("results.json").toFile(), "rw")) {
            file.setLength(200_000_000);
        }
        assertRefused(
                Compare.in(folder).with("JAVA_TOOL_OPTIONS", "-Xmx64m").start("report results.json"),
                "over the limit of 128 MiB");
    }

    @ParameterizedTest
    @EnabledOnOs(OS.LINUX)
    @ValueSource(strings = {"report \"$1\"", "diff \"$1\" \"$1\"", "--help"})
    void outputThatCannotBeWrittenIsAFailure(String arguments) {
        Command command = Command.start(
                folder,
                Compare.in(folder).env(),
                "sh",
                "-c",
                "\"$0\" " + arguments + " >/dev/full",
                Command.HOME.resolve("bin/compare"),
                Command.CHECKOUT.resolve("report/src/test/resources/readbench/report/store/format-1/baseline"));

        assertThat(command.status()).isOne();
        assertThat(command.stderr()).contains("cannot write to standard output");
    }

    private void assertRefused(Command command, String advice) {
        assertThat(command.status()).as(command::stderr).isEqualTo(2);
        assertThat(command.stderr().lines().dropWhile(line -> !line.startsWith("compare: ")))
                .singleElement()
                .asString()
                .contains(advice);
        assertThat(command.stdout()).isEmpty();
        assertThat(folder.resolve("results")).doesNotExist();
    }
}
