package readbench.core.fileset;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SnapshotTest {
    @TempDir
    Path root;

    private FileSet set(boolean generated) {
        return new FileSet(root, List.of("a", "b"), 4, 2, generated, Map.of());
    }

    @BeforeEach
    void write() throws IOException {
        for (String name : List.of("a", "b", "twin")) {
            Files.setLastModifiedTime(Files.writeString(root.resolve(name), "12"), FileTime.fromMillis(1000));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"size", "time", "identity", "gone"})
    void namesTheFileThatChanged(String change) throws IOException {
        Snapshot snapshot = Snapshot.take(set(false));
        assertThat(snapshot.firstChange()).isEmpty();
        Path file = root.resolve("b");
        switch (change) {
            case "size" -> Files.setLastModifiedTime(Files.writeString(file, "123"), FileTime.fromMillis(1000));
            case "time" -> Files.setLastModifiedTime(file, FileTime.fromMillis(1001));
            case "identity" -> Files.move(root.resolve("twin"), file, StandardCopyOption.REPLACE_EXISTING);
            default -> Files.delete(file);
        }
        assertThat(snapshot.firstChange()).contains("b");
    }

    @Test
    void theDigestFollowsTheUsersFilesButNotTheTimesOfGeneratedOnes() throws IOException {
        String users = Snapshot.take(set(false)).digest();
        String generated = Snapshot.take(set(true)).digest();
        assertThat(Snapshot.take(set(false)).digest()).isEqualTo(users);
        Files.writeString(root.resolve("a"), "34");
        assertThat(Snapshot.take(set(false)).digest()).isNotEqualTo(users);
        assertThat(Snapshot.take(set(true)).digest()).isEqualTo(generated);
    }
}
