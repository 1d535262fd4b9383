package readbench.runner;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.zip.CRC32;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OperationsTest {
    @TempDir
    Path folder;

    @Test
    void theFingerprintIsTheProtocols() throws IOException {
        assertThat(tally("ab", "work=3")).isEqualTo("1,0,2,484187620");
    }

    @Test
    void textCountsUtf16UnitsAndDropsABom() throws IOException {
        assertThat(tally("\uFEFFé😀", "op=text")).isEqualTo(tallyOfOne(3, 0xDE0000E9));
    }

    @Test
    void jsonCountsTheStringValuesThatSurvive() throws IOException {
        String document = "\uFEFF{\"a\":\"lost\",\"a\":[\"😀\",\"\\ud800\",1e999]}";
        assertThat(tally(document, "op=json")).isEqualTo(tallyOfOne(3, 2));
    }

    @Test
    void aDocumentMayBeNull() throws IOException {
        assertThat(tally("null", "op=json", "keep=true")).isEqualTo(tallyOfOne(0, 0));
    }

    @Test
    void theChecksumOfTextIsThatOfItsBytes() throws IOException {
        var crc = new CRC32();
        crc.update("é😀".getBytes(UTF_8));
        assertThat(run("é😀", "op=text", "itemize=true")).containsEntry("verify_results", "0,3," + crc.getValue());
    }

    @Test
    void theChecksumOfADocumentIsItsDigest() throws IOException {
        int checksum = Integer.parseUnsignedInt("4152015856");
        assertThat(run("{\"k\":[\"ab\",1,{\"l\":\"😀\"}]}", "op=json"))
                .containsEntry("verify_crc", Integer.toUnsignedString(TallyShare.mix(0, 4, checksum)));
    }

    @Test
    void aPathThatRepeatsIsCopiedToEachOfItsIndexes() throws IOException {
        var jobs = new Jobs(folder);
        jobs.addSized(1, 2);
        jobs.paths.add(jobs.paths.getFirst());
        assertThat(jobs.run("style=threads", "op=copy", "walk=true").get("tally"))
                .startsWith("3,0,0,");
        assertThat(folder.resolve("copies").toFile().list()).containsExactlyInAnyOrder("0", "1", "2");
    }

    @Test
    void copyLeavesOnlyTheTimedCopies() throws IOException {
        assertThat(tally("content", "op=copy", "fsync=true")).isEqualTo(tallyOfOne(0, 0));
        assertThat(folder.resolve("copies").toFile().list()).containsExactly("0");
        assertThat(folder.resolve("copies/0")).hasContent("content");
    }

    private String tally(String content, String... fields) throws IOException {
        var result = run(content, fields);
        return result.getOrDefault("tally", result.get("error"));
    }

    private Map<String, String> run(String content, String... fields) throws IOException {
        var jobs = new Jobs(folder);
        jobs.add("file", content.getBytes(UTF_8));
        return jobs.run("style=sync", String.join("\n", fields));
    }

    private static String tallyOfOne(int measure, int sample) {
        return "1,0," + measure + "," + Integer.toUnsignedString(TallyShare.mix(0, measure, sample));
    }
}
