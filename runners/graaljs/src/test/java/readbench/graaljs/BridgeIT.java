package readbench.graaljs;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import readbench.graaljs.Programs.Ended;

/** The same script must see the same results and errors in the embedding as in Node. */
class BridgeIT {
    private static final Ended SILENTLY = new Ended(0, "");

    @TempDir
    Path files;

    @TempDir
    Path scratch;

    @BeforeEach
    void makeFiles() throws Exception {
        Files.writeString(files.resolve("plain"), "Hello, world");
        Files.writeString(files.resolve("empty"), "");
        Files.writeString(files.resolve("bom"), "\uFEFFé文😀");
        Files.writeString(files.resolve("naïve 文 😀\n'"), "oddly named");
        Files.write(files.resolve("malformed"), HexFormat.of().parseHex("41ffc080e28241f09f98"));
        Files.setPosixFilePermissions(Files.writeString(files.resolve("locked"), "only root reads this"), Set.of());
        Files.createDirectory(files.resolve("folder"));
        Files.createSymbolicLink(files.resolve("link"), Path.of("plain"));
        Files.createSymbolicLink(files.resolve("loop"), Path.of("loop"));
        for (int pipe = 0; pipe < 3; pipe++) {
            assertThat(Programs.run(List.of("mkfifo"), files.resolve("pipe" + pipe)))
                    .isEqualTo(SILENTLY);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"files.js", "order.js", "pool.js"})
    void seesWhatNodeSees(String name) throws Exception {
        Path script = Path.of("src/test/js", name);
        Path inNode = scratch.resolve("node");
        Path embedded = scratch.resolve("embedded");

        assertThat(Programs.node(script, files, inNode)).isEqualTo(SILENTLY);
        assertThat(Programs.embedding(script, files, embedded)).isEqualTo(SILENTLY);

        assertThat(inNode).isNotEmptyFile();
        assertThat(embedded).hasSameTextualContentAs(inNode);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "require('node:fs').readFile(__dirname, () => { throw new Error('nobody caught this'); });",
                "setTimeout(async () => { throw new Error('nobody caught this'); });"
            })
    void anUncaughtErrorEndsTheProcess(String text) throws Exception {
        Path script = Files.writeString(scratch.resolve("script.js"), text);

        assertThat(List.of(Programs.embedding(script), Programs.node(script))).allSatisfy(ended -> {
            assertThat(ended.status()).isEqualTo(1);
            assertThat(ended.output()).contains("Error: nobody caught this");
        });
    }
}
