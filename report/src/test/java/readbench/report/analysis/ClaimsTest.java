package readbench.report.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static readbench.report.ResultsBuilder.around;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import readbench.report.ResultsBuilder;
import readbench.report.words.ClaimText;

class ClaimsTest {

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            2.0  |      | 2.0  | 2×         | holds
            11.2 | 13.8 | 12   | 11.2–13.8× | holds
            4.8  |      | 2    | 4.8×       | holds, smaller here
            1.9  |      | 3    | 1.9×       | holds, larger here
            0.44 |      | 0.2  | 0.44×      | holds, larger here
            1.9  |      | 0.5  | 1.9×       | reversed here
            1.9  |      | 1    | 1.9×       | no difference here
            1.9  |      | 1.02 | 1.9×       | undecided
            1.0  |      | 1    | 1×         | holds
            1.0  |      | 2    | 1×         | differs here
            """)
    void saysWhetherTheDirectionHolds(double published, Double high, double measured, String shown, String verdict) {
        JudgedClaim judged = judge(new ResultsBuilder().ok("node", "await", 1, around(measured)), published, high);

        assertThat(ClaimText.published(judged.claim())).isEqualTo(shown);
        assertThat(ClaimText.verdict(judged)).isEqualTo(verdict);
    }

    @Test
    void needsBothSidesAndMoreThanOneRun() {
        JudgedClaim failed = judge(new ResultsBuilder().failed("node", "await", 1, "EMFILE"), 2, null);
        assertThat(failed.measured()).isNull();
        assertThat(failed.outcome()).isEqualTo(JudgedClaim.Outcome.NOT_MEASURED);

        JudgedClaim once = judge(new ResultsBuilder().ok("node", "await", 1, 2), 2, null);
        assertThat(once.outcome()).isEqualTo(JudgedClaim.Outcome.UNDECIDED);
        assertThat(ClaimText.verdict(once)).isEqualTo("one run");
    }

    private static JudgedClaim judge(ResultsBuilder over, double published, Double high) {
        over.ok("node", "sync", 1, around(1)).claim("await ÷ sync", published, high, 0, 1);
        return Analysis.of(over.build()).claims().getFirst();
    }
}
