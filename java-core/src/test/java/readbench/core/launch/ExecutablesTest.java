package readbench.core.launch;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import readbench.core.Home;

class ExecutablesTest {
    @Test
    void aCachedHashFollowsAReplacementOfTheSameSizeAndDate(@TempDir Path folder) throws IOException {
        Home home = new Home(folder, folder.resolve("cache"));
        Path program = Files.writeString(folder.resolve("node"), "one");
        Path newer = Files.writeString(folder.resolve("newer"), "two");
        Files.setLastModifiedTime(newer, Files.getLastModifiedTime(program));
        String first = Digests.sha256(List.of(), program);
        String second = Digests.sha256(List.of(), newer);

        assertThat(List.of(Executables.sha256(program, home), Executables.sha256(program, home)))
                .containsOnly(first);
        Files.move(newer, program, StandardCopyOption.REPLACE_EXISTING);
        assertThat(Executables.sha256(program, home)).isEqualTo(second);
    }
}
