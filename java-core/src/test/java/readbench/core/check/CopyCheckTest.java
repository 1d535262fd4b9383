package readbench.core.check;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import readbench.report.model.Operation;

class CopyCheckTest {
    @TempDir
    Path folder;

    /** @param copies {@code name=content} pairs; content that starts with {@code *} is a clone */
    private CopyCheck check(double failRate, boolean bail, String copies) throws IOException {
        CopyCheck check =
                new CopyCheck(Workloads.expected(folder, 2, Workloads.work(Operation.COPY, 0, 0, failRate, bail)));
        for (String copy : copies.split(" ", -1)) {
            String[] parts = copy.split("=\\*?", 2);
            check.visit(parts[0], new ByteArrayInputStream(parts[1].getBytes(UTF_8)), copy.contains("*"));
        }
        return check;
    }

    @Test
    void acceptsRightCopiesAndSeesClones() throws IOException {
        assertThat(check(0, false, "1=abc 0=abc"))
                .extracting(CopyCheck::fault, CopyCheck::bytes, CopyCheck::cloned)
                .containsExactly(Optional.empty(), 6L, false);
        assertThat(check(0, false, "0=*abc 1=abc").cloned()).isTrue();
    }

    @ParameterizedTest
    @CsvSource({
        "0=abc, made 1 copies instead of 2",
        "0=abc 1=ab, 2 bytes instead of 3",
        "0=abc 1=aXc, differs",
        "0=abc 1=abc 2=abc, none of them",
        "0=abc 1=abc verify-0=abc, verify-0"
    })
    void namesEachFault(String copies, String words) throws IOException {
        assertThat(check(0, false, copies).fault().orElseThrow()).contains(words);
    }

    @Test
    void aFailingFileIsCopiedButNotCounted() throws IOException {
        assertThat(check(0.5, false, "0=abc 1=abc"))
                .extracting(CopyCheck::fault, CopyCheck::bytes)
                .containsExactly(Optional.empty(), 3L);
    }

    @Test
    void bailingMayAbandonAllButTheCopyThatFailed() throws IOException {
        assertThat(check(1, true, "0=abc 1=a").fault()).isEmpty();
        assertThat(check(1, true, "0=ab").fault()).isPresent();
    }
}
