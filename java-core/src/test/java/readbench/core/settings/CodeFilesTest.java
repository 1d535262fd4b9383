package readbench.core.settings;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import readbench.core.UsageException;
import readbench.core.runtime.Code;
import readbench.core.runtime.RuntimeSpec;

class CodeFilesTest {
    @TempDir
    Path folder;

    private Request request(String... pairs) throws IOException {
        for (String file : List.of(
                "a.js",
                "a.mjs",
                "b.ts",
                "x,y.js",
                "My_Reader.java",
                "r.go",
                "old/a.js",
                "lib/1.jar",
                "lib/2.JAR",
                "lib/notes.txt")) {
            Files.createDirectories(folder.resolve(file).getParent());
            Files.writeString(folder.resolve(file), "");
        }
        Map<String, Settings.Given> given = new HashMap<>();
        for (int i = 0; i < pairs.length; i += 2) {
            given.put(
                    pairs[i],
                    new Settings.Given(List.of(pairs[i + 1].split(" ")), "--" + pairs[i], folder.toString(), false));
        }
        return Request.of(Settings.checked(given), InputStream.nullInputStream(), _ -> {});
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "a.js b.ts | a b | node",
                "a.js,b.ts | a b | node",
                "x,y.js | x,y | node",
                "a.js a.mjs | a.js a.mjs | node",
                "old=old/a.js new=a.js | old new | node",
                "My_Reader.java r.go | My_Reader r | java go"
            })
    void namesTheFilesAndChoosesTheirRuntimes(String files, String names, String runtimes) throws IOException {
        Request request = request("code", files);

        assertThat(request.code()).extracting(Code::name).containsExactly(names.split(" "));
        assertThat(request.runtimes()).extracting(RuntimeSpec::name).containsExactly(runtimes.split(" "));
        assertThat(request.command().toString()).doesNotContain("old/", folder.toString());
    }

    @Test
    void codeThatNoChosenRuntimeRunsAddsItsOwn() throws IOException {
        assertThat(request("code", "a.js r.go", "runtime", "bun").runtimes())
                .extracting(RuntimeSpec::name)
                .containsExactly("bun", "go");
    }

    @Test
    void aClassPathIsForOneFileOrForAll() throws IOException {
        Request request = request("code", "one=My_Reader.java two=My_Reader.java", "class-path", "lib/* two=old:lib");

        assertThat(request.code())
                .extracting(code -> code.classPath().stream()
                        .map(entry -> entry.getFileName().toString())
                        .toList())
                .containsExactly(List.of("1.jar", "2.JAR"), List.of("1.jar", "2.JAR", "old", "lib"));
        assertThat(request.command().toString()).doesNotContain("lib");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "a.js old/a.js | lib | is for a Java file",
                "My_Reader.java | gone.jar | cannot read gone.jar",
                "My_Reader.java | other=lib | a Java file called other",
                "My_Reader.java a.js old/a.js | lib | two files of code are called a.js",
                "My_Reader.java a.js a.js | lib | two files of code are called a.js",
                "gone.js | lib | cannot read gone.js",
                "a.py | lib | not a JavaScript, TypeScript, Java or Go file"
            })
    void refusesWithTheCause(String files, String classPath, String words) {
        assertThatThrownBy(() -> request("code", files, "class-path", classPath))
                .isInstanceOf(UsageException.class)
                .hasMessageContaining(words);
    }
}
