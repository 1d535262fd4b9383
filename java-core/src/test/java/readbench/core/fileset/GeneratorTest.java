package readbench.core.fileset;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import readbench.core.UsageException;
import tools.jackson.databind.json.JsonMapper;

class GeneratorTest {
    @TempDir
    Path folder;

    private FileSet generate(int files, long size, Content content, boolean json, long seed) throws IOException {
        return Generator.generate(
                new Source.Generated(files, size, false, content),
                json,
                Files.createTempDirectory(folder, "set"),
                seed);
    }

    private static List<String> texts(FileSet files) throws IOException {
        List<String> texts = new ArrayList<>();
        for (String path : files.paths()) {
            texts.add(Files.readString(files.root().resolve(path))); // Refuses malformed UTF-8.
        }
        return texts;
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2, 3, 4, 5, 12, 2732, 200_001})
    void textIsValidAndExactlyTheSize(int size) throws IOException {
        for (Content content : Content.values()) {
            assertThat(texts(generate(20, size, content, false, 1)))
                    .hasSize(20)
                    .allMatch(text -> text.getBytes(UTF_8).length == size);
        }
    }

    @ParameterizedTest
    @CsvSource({"ASCII, 0x7A, 0x7F", "LATIN1, 0xC0, 0xFF", "MULTIBYTE, 0x10000, 0x10FFFF"})
    void textReachesItsRangeAndNoFurther(Content content, int least, int most) throws IOException {
        assertThat(texts(generate(1, 5000, content, false, 1))
                        .getFirst()
                        .codePoints()
                        .max()
                        .orElseThrow())
                .isBetween(least, most);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 34, 35, 36, 37, 500, 2732, 50_000})
    void jsonIsValidAndExactlyTheSize(int size) throws IOException {
        assertThat(texts(generate(20, size, Content.ASCII, true, 1)))
                .hasSize(20)
                .allSatisfy(text -> {
                    assertThat(text.getBytes(UTF_8)).hasSize(size);
                    assertThat(JsonMapper.shared().readTree(text).isMissingNode())
                            .isFalse();
                });
    }

    @Test
    void jsonIsNestedWithEscapesAndOtherScripts() throws IOException {
        assertThat(texts(generate(1, 50_000, Content.ASCII, true, 1)).getFirst())
                .contains("\"children\":[{", "\\\"", "\\u00e9", "日本語");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void theSeedDecidesTheBytes(boolean json) throws IOException {
        assertThat(texts(generate(5, 900, Content.MULTIBYTE, json, 7)))
                .isEqualTo(texts(generate(5, 900, Content.MULTIBYTE, json, 7)))
                .isNotEqualTo(texts(generate(5, 900, Content.MULTIBYTE, json, 8)));
    }

    @Test
    void filesLieAHundredToAFolderAndDifferInWhatIsSampled() throws IOException {
        FileSet files = generate(250, 12, Content.ASCII, false, 1);
        assertThat(files.paths()).isSorted();
        assertThat(files.root().toFile().list()).hasSize(3);
        assertThat(files.bytes()).isEqualTo(3000);
        assertThat(texts(files).stream().map(text -> "" + text.charAt(0) + text.charAt(11)))
                .doesNotHaveDuplicates();
    }

    @Test
    void theSameFileIsWrittenOnce() throws IOException {
        FileSet files = Generator.generate(new Source.Generated(1000, 12, true, Content.ASCII), false, folder, 1);
        assertThat(files.count()).isEqualTo(1000);
        assertThat(files.bytes()).isEqualTo(12_000);
        assertThat(files.distinctPaths()).hasSize(1);
        assertThat(folder.resolve(files.paths().getLast()).getParent().toFile().list())
                .hasSize(1);
    }

    @ParameterizedTest
    @CsvSource({
        "2000001, 1, false, '2,000,000 files'",
        "1, 68719476737, false, 64 GiB",
        "2000000, 68719476736, false, --data-dir",
        "0, 1, false, --files 1",
        "1, 0, true, --size 1"
    })
    void refusesBeforeWriting(int files, long size, boolean json, String words) {
        assertThatThrownBy(() ->
                        Generator.generate(new Source.Generated(files, size, false, Content.ASCII), json, folder, 1))
                .isInstanceOf(UsageException.class)
                .hasMessageContaining(words);
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void anInterruptEndsAHugeFile() throws IOException {
        Thread.currentThread().interrupt();
        assertThatThrownBy(() -> generate(1, 1 << 30, Content.ASCII, false, 1))
                .isInstanceOf(InterruptedIOException.class);
        assertThat(Thread.interrupted()).isTrue();
        try (Stream<Path> written = Files.walk(folder)) {
            assertThat(written).allMatch(file -> file.toFile().length() < 1 << 30);
        }
    }
}
