package readbench.core.launch;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import readbench.core.runtime.Redaction;
import readbench.core.runtime.UserKey;

class RedactionTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            API_TOKEN          | abc123                                      | <hidden>
            API_TOKEN          | 123456                                      | <hidden>
            DATABASE_URL       | postgres://ann:pw@db/x                      | <hidden>
            WORKERS            | 8                                           | 8
            VERBOSE            | true                                        | true
            GODEBUG            | gctrace=1,madvdontneed=0                    | gctrace=1,madvdontneed=0
            LD_PRELOAD         | /home/ann/x.so                              | <path>
            NODE_OPTIONS       | --require /home/ann/x.js --max-old-space-size=64 | --require <path> --max-old-space-size=64
            NODE_OPTIONS       | --title="a --secretive b" --jitless         | --title=<hidden> --jitless
            JAVA_TOOL_OPTIONS  | -Xmx1g -XX:+UseZGC -Ddb.password=1234 -Da=b | -Xmx1g -XX:+UseZGC -Ddb.password=<hidden> -Da=<hidden>
            JAVA_TOOL_OPTIONS  | -javaagent:./a.jar=key=abc -Xshare:off      | -javaagent:<path> -Xshare:off
            """)
    void showsOnlyWhatIsHarmless(String name, String value, String shown) {
        assertThat(Redaction.PLAIN.variable(name, value)).isEqualTo(shown);
    }

    @Test
    void hidesSecretsInsideFlags() {
        assertThat(Redaction.PLAIN.flags(List.of(
                        "--token", "-abc", "--pin", "1234", "-pS3cret", "-ldflags=-s -X main.k=abc", "--depth", "3")))
                .containsExactly(
                        "--token",
                        "<hidden>",
                        "--pin",
                        "<hidden>",
                        "<hidden>",
                        "-ldflags=-s -X <hidden>",
                        "--depth",
                        "3");
    }

    @Test
    void aPlaceholderFollowsTheValueAndTheUsersKey(@TempDir Path folder) throws IOException {
        Redaction mine = Redaction.keyed(new UserKey(folder.resolve("mine")));
        Redaction theirs = Redaction.keyed(new UserKey(folder.resolve("theirs")));

        assertThat(mine.variable("A", "one"))
                .isEqualTo(mine.variable("A", "one"))
                .isNotIn(mine.variable("A", "two"), theirs.variable("A", "one"));
        assertThat(Files.getPosixFilePermissions(folder.resolve("mine")))
                .isEqualTo(PosixFilePermissions.fromString("rw-------"));
    }
}
