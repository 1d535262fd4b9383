package readbench.core.fileset;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import readbench.report.model.Operation;

class FileAnswerTest {
    @TempDir
    Path folder;

    private FileAnswer read(Operation op, byte[] content) throws IOException {
        return FileAnswer.of(Files.write(folder.resolve("file"), content), op);
    }

    private void assertLeftOut(Operation op, byte[] content, LeftOut reason) {
        assertThatThrownBy(() -> read(op, content))
                .isInstanceOfSatisfying(
                        UnfitContentException.class, e -> assertThat(e.reason()).isEqualTo(reason));
    }

    @Test
    void bytesHaveTheStandardCheckValue() throws IOException {
        assertThat(read(Operation.READ, "123456789".getBytes(UTF_8)))
                .isEqualTo(new FileAnswer(9, 0xCBF43926, 9, '1' + 256 * '9'));
        assertThat(read(Operation.READ, new byte[0])).isEqualTo(new FileAnswer(0, 0, 0, 0));
    }

    @Test
    void textDropsItsBomsAndCountsUtf16Units() throws IOException {
        String text = "é語🙂".repeat(10_000);
        byte[] bytes = ("\uFEFF\uFEFF" + text).getBytes(UTF_8);
        assertThat(read(Operation.TEXT, bytes))
                .isEqualTo(new FileAnswer(
                        bytes.length, read(Operation.READ, text.getBytes(UTF_8)).checksum(), 40_000, 0xDE4200E9));
    }

    @ParameterizedTest
    @ValueSource(strings = {"e9", "41c3", "c080", "eda080", "f4908080", "fffe4100"})
    void malformedUtf8IsLeftOut(String hex) {
        assertLeftOut(Operation.TEXT, HexFormat.of().parseHex(hex), LeftOut.NOT_UTF8);
        assertLeftOut(Operation.JSON, HexFormat.of().parseHex("5b22" + hex), LeftOut.NOT_UTF8);
    }

    @Test
    void jsonCountsStringValuesAndTheLastDuplicateWins() throws IOException {
        byte[] bytes =
                "\uFEFF{\"a\":[\"lost\",\"too\"],\"key\":[1,\"🙂\",{\"x\":\"\\n\\ud800\"}],\"\\u0061\":\"won\"}\n"
                        .getBytes(UTF_8);
        assertThat(read(Operation.JSON, bytes)).isEqualTo(new FileAnswer(bytes.length, 911525718, 7, 3));
    }

    @Test
    void jsonHasTheDigestOfTheProtocolsExample() throws IOException {
        assertThat(digestJson("{\"tags\":[\"é\",true,null,-15e-1],\"id\":7.0}"))
                .isEqualTo(Integer.parseUnsignedInt("3855372375"));
    }

    @Test
    void everyChangeToADocumentChangesItsDigest() throws IOException {
        var digests = new ArrayList<Integer>();
        for (String json : List.of(
                "{'a':1,'b':[true,'x','y']}",
                "{'a':0,'b':[true,'x','y']}",
                "{'a':'1','b':[true,'x','y']}",
                "{'c':1,'b':[true,'x','y']}",
                "{'b':1,'a':[true,'x','y']}",
                "{'a':1,'b':[false,'x','y']}",
                "{'a':1,'b':[null,'x','y']}",
                "{'a':1,'b':[true,'y','x']}",
                "{'a':1,'b':[true,['x'],'y']}",
                "{'a':1,'b':[true,'x','y'],'c':{}}",
                "{'a':1,'b':[true,'x','y'],'c':[]}")) {
            digests.add(digestJson(json.replace('\'', '"')));
        }
        assertThat(digests).doesNotHaveDuplicates();
    }

    private int digestJson(String json) throws IOException {
        return read(Operation.JSON, json.getBytes(UTF_8)).checksum();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                " ",
                "\uFEFF",
                "\uFEFF\uFEFF1",
                "{",
                "[",
                "{\"a\":",
                "[1,]",
                "{\"a\":1,}",
                "// c\n1",
                "1 2",
                "{}{}",
                "{}]",
                "'a'",
                "{a:1}",
                "NaN",
                "01",
                "+1",
                "1.",
                ".5",
                "-",
                "truex",
                "\"\t\"",
                "\"\\x41\"",
                "\"\\'\"",
                "[1]\0",
                "[\0001\0]\0",
                "\f1",
                "\u00a01"
            })
    void whatAnyParserRejectsIsLeftOut(String json) {
        assertLeftOut(Operation.JSON, json.getBytes(UTF_8), LeftOut.NOT_JSON);
    }

    @Test
    void whatParsersDisagreeOnIsLeftOut() {
        for (String json : List.of(
                "1e309",
                "[-1" + "0".repeat(400) + "]",
                "0." + "1".repeat(1001),
                "[".repeat(501) + "]".repeat(501),
                "{\"" + "k".repeat(50_001) + "\":1}")) {
            assertLeftOut(Operation.JSON, json.getBytes(UTF_8), LeftOut.JSON_LIMIT);
        }
        assertLeftOut(Operation.JSON, "{\"\\ud800\":\"a\",\"\\ud801\":\"b\"}".getBytes(UTF_8), LeftOut.NOT_JSON);
    }
}
