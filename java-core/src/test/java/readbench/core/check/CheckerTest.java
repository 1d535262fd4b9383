package readbench.core.check;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import readbench.core.protocol.Fields;
import readbench.core.protocol.FirstPassReply;
import readbench.core.protocol.RunnerException;
import readbench.core.protocol.Tally;
import readbench.core.protocol.TurnReply;
import readbench.report.model.Concurrency;
import readbench.report.model.Operation;
import readbench.report.model.Work;

class CheckerTest {
    private static final Concurrency FOUR = new Concurrency(4);

    @TempDir
    Path folder;

    private static String text(Tally tally) {
        return tally.files() + "," + tally.failures() + "," + tally.total() + "," + tally.fingerprint();
    }

    /** What is wrong with right replies in which some lines are replaced. */
    private static Optional<String> fault(
            Expected expected, Concurrency concurrency, String changes, boolean verified) {
        Fields fields = Fields.parse(String.join(
                "\n",
                "tally=" + text(expected.tally()),
                "first_ns=500000000\nready_epoch_ns=1\nidle_rss_bytes=1\npeak_rss_bytes=1\nfirst_user_ns=1\nfirst_system_ns=1",
                "turn_passes=2\nturn_ns=1000000000\nturn_user_ns=1\nturn_system_ns=1\nodd_passes=0",
                "verify_tally=" + text(expected.tally()),
                "verify_crc=" + expected.crc(),
                "verify_in_flight=4",
                changes));
        try {
            Optional<String> first = Checker.fault(expected, concurrency, FirstPassReply.of(fields, verified));
            return first.isPresent() || expected.bails()
                    ? first
                    : Checker.fault(expected, concurrency, TurnReply.of(fields));
        } catch (RunnerException e) {
            return Optional.of(e.getMessage());
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "tally=19,0,57,1 | the first pass finished 19 files instead of 20",
                "tally=20,1,60,1 | counted 1 failures instead of 0",
                "tally=20,0,59,1 | came to 59 bytes instead of 60",
                "tally=20,0,60,1 | wrong fingerprint",
                "tally=20,60 | not four numbers",
                "tally=20,0,60,-1 | not a whole number",
                "odd_passes=3 | 3 of the later passes",
                "verify_tally=0,0,0,0 | the verifying pass finished 0 files",
                "verify_crc=1 | checksum mismatch",
                "verify_in_flight=5 | 5 operations in flight, over its limit of 4",
                "first_ns=400000000 | the first pass took 400 ms, but 20 waits, 4 at a time, take 500 ms",
                "turn_passes=0 | has no pass",
                "turn_passes=3 | a steady pass took 333 ms",
                "error=no room | no room"
            })
    void namesEachFault(String change, String words) throws IOException {
        Expected expected = Workloads.expected(folder, 20, Workloads.work(Operation.READ, 100, 0, 0, false));
        assertThat(fault(expected, FOUR, "", true)).isEmpty();
        assertThat(fault(expected, FOUR, change, true).orElseThrow()).contains(words);
    }

    @Test
    void asksOnlyForWhatTheJobDid() throws IOException {
        Expected expected = Workloads.expected(folder, 20, Work.plain(Operation.READ));
        assertThat(fault(expected, FOUR, "verify_crc=none", false)).isEmpty();
        assertThat(fault(expected, FOUR, "verify_crc=none", true).orElseThrow()).contains("verify_crc");
        assertThat(fault(expected, Concurrency.AUTO, "verify_in_flight=20", true))
                .isEmpty();
    }

    @Test
    void bailingMustFitTheLimit() throws IOException {
        Expected expected = Workloads.expected(folder, 100, Workloads.work(Operation.READ, 0, 0, 0.02, true));
        int first = expected.failing().getFirst();
        assertThat(first).isGreaterThan(4);
        assertThat(expected.untilFirstFailure().files()).isEqualTo(first);

        assertThat(bailFault(expected, Concurrency.ONE, expected.untilFirstFailure()))
                .isEmpty();
        assertThat(bailFault(expected, Concurrency.ONE, expected.tally())).isPresent();
        assertThat(bailFault(expected, FOUR, new Tally(first - 3, 1, 0, 0))).isEmpty();
        assertThat(bailFault(expected, FOUR, new Tally(first - 4, 1, 0, 0)).orElseThrow())
                .contains("at least");
        assertThat(bailFault(expected, FOUR, new Tally(first, 0, 0, 0)).orElseThrow())
                .contains("before any file had failed");
        assertThat(bailFault(expected, FOUR, new Tally(first, 3, 0, 0)).orElseThrow())
                .contains("did not stop");
        assertThat(bailFault(expected, FOUR, new Tally(99, 1, 0, 0)).orElseThrow())
                .contains("more than");
        assertThat(bailFault(expected, Concurrency.ALL, Tally.FAILURE)).isEmpty();
    }

    private static Optional<String> bailFault(Expected expected, Concurrency concurrency, Tally tally) {
        return fault(expected, concurrency, "tally=" + text(tally), false);
    }
}
