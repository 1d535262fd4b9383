package readbench.core.check;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import readbench.core.fileset.FileSet;
import readbench.core.fileset.FilesChangedException;
import readbench.core.fileset.Source;
import readbench.core.protocol.Tally;
import readbench.report.model.Operation;
import readbench.report.model.Work;

/** The pinned values were computed in Python from the protocol's text. */
class ExpectedTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({"0, 1957463319", "1, 2483739537", "12345, 474906805"})
    void followsTheProtocol(long rounds, long fingerprint) throws IOException {
        Expected expected = Expected.of(
                Workloads.files(folder, List.of("", "a", "héé")),
                Workloads.work(Operation.READ, 0, rounds, 0, false),
                1);
        assertThat(expected.tally()).isEqualTo(new Tally(3, 0, 6, fingerprint));
        assertThat(expected.crc()).isEqualTo(377213155L);
    }

    @Test
    void controlsHaveNoBytes() {
        Source.Control control = new Source.Control(3, 9);
        assertThat(Expected.ofControl(control, Work.plain(Operation.EMPTY_PROMISES))
                        .tally())
                .isEqualTo(new Tally(3, 0, 0, 2153112242L));
        assertThat(Expected.ofControl(control, Work.plain(Operation.TRUTHINESS)).tally())
                .isEqualTo(new Tally(3, 0, 3, 1084002903L));
        assertThat(Expected.ofControl(new Source.Control(3, 0), Work.plain(Operation.TRUTHINESS))
                        .tally()
                        .total())
                .isZero();
    }

    @ParameterizedTest
    @CsvSource({"0, 0", "0.0001, 1", "0.25, 13", "1, 50"})
    void theRateDecidesHowManyFail(double rate, int failures) throws IOException {
        Expected expected = Workloads.expected(folder, 50, Workloads.work(Operation.READ, 0, 0, rate, false));
        assertThat(expected.failing())
                .hasSize(failures)
                .isSorted()
                .doesNotHaveDuplicates()
                .allMatch(index -> index < 50);
        assertThat(expected.tally())
                .extracting(Tally::files, Tally::total, Tally::failures)
                .containsExactly(50L - failures, 3 * (50L - failures), (long) failures);
    }

    @Test
    void theSeedDecidesWhichFail() throws IOException {
        FileSet files = Workloads.files(folder, Collections.nCopies(50, ""));
        Work work = Workloads.work(Operation.READ, 0, 0, 0.2, false);
        assertThat(Expected.of(files, work, 1).failing())
                .isEqualTo(Expected.of(files, work, 1).failing())
                .isNotEqualTo(Expected.of(files, work, 2).failing());
    }

    @Test
    void aFileThatChangedSinceItWasListedIsSaidToHave() throws IOException {
        FileSet files = Workloads.files(folder, List.of("{}"));
        for (String now : List.of("[1]", "{{")) {
            Files.writeString(folder.resolve("file0"), now);
            assertThatThrownBy(() -> Expected.of(files, Work.plain(Operation.JSON), 1))
                    .isInstanceOf(FilesChangedException.class)
                    .hasMessageContaining("changed");
        }
    }
}
