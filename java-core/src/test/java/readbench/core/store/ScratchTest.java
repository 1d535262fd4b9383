package readbench.core.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import readbench.core.Home;

class ScratchTest {
    @TempDir
    Path folder;

    @Test
    void removesWhatADeadCommandLeftAndNothingElse() throws IOException {
        Home home = new Home(folder, folder.resolve("cache"));
        Path notes = Files.createDirectories(home.cache().resolve("scratch"));
        Path users = Files.writeString(
                Files.createDirectory(folder.resolve("readbench-users")).resolve("file"), "kept");
        Path dead = Files.createDirectory(folder.resolve("readbench-dead"));
        Files.createSymbolicLink(dead.resolve("link"), users.getParent());
        Files.writeString(notes.resolve("readbench-dead"), dead.toString());
        Files.writeString(notes.resolve("readbench-other"), users.getParent().toString());
        Path own;
        try (Scratch alive = Scratch.create(home, Optional.of(folder))) {
            own = alive.path();
            Scratch.create(home, Optional.of(folder)).close();
            assertThat(own).isDirectory();
        }
        assertThat(own).doesNotExist();
        assertThat(dead).doesNotExist();
        assertThat(users).hasContent("kept");
    }
}
