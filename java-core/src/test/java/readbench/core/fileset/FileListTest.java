package readbench.core.fileset;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import readbench.core.Home;
import readbench.core.UsageException;

class FileListTest {
    private static List<String> read(String list) throws IOException {
        return FileList.read(new ByteArrayInputStream(list.getBytes(UTF_8)));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "a b\né\n",
                "a b\né",
                "\uFEFFa b\r\né\r\n",
                "\n\na b\n \n\né\n\n",
                "a b\0é\0",
                "a b\0é",
                "\"a b\"\n\"\\303\\251\"\n"
            })
    void readsListsAsPeopleMakeThem(String list) throws IOException {
        assertThat(read(list)).containsExactly("a b", "é");
    }

    @Test
    void namesBetweenNulsAreExact() throws IOException {
        assertThat(read("line\nbreak\0~/x\0\"q\"\0 \0")).containsExactly("line\nbreak", "~/x", "\"q\"", " ");
    }

    @Test
    void aTildeIsTheHomeFolder() throws IOException {
        assertThat(read("~/x\n~y\n")).containsExactly(Home.user() + "/x", "~y");
    }

    @Test
    void anEmptyListHasNoNames() throws IOException {
        assertThat(read("")).isEmpty();
    }

    @Test
    void refusesTooLongAList() {
        assertThatThrownBy(() -> read("a\n".repeat(Limits.FILES + 1)))
                .isInstanceOf(UsageException.class)
                .hasMessageContaining("limit");
    }

    @Test
    void spacesAroundANameCountOnlyWhenAFileHasThem(@TempDir Path folder) throws IOException {
        Path spaced = Files.createFile(folder.resolve("kept "));

        assertThat(read(spaced + "\n  stray \n")).containsExactly(spaced.toString(), "stray");
    }
}
