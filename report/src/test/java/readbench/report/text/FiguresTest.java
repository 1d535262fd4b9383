package readbench.report.text;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FiguresTest {

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            0         | 0 ns     | 0 B
            12        | 12 ns    | 12 B
            999.6     | 1.00 µs  | 0.976 KiB
            4100000   | 4.10 ms  | 3.91 MiB
            99960000  | 100 ms   | 95.3 MiB
            2.758e12  | 2,760 s  | 2.51 TiB
            """)
    void keepsThreeDigitsAcrossUnits(double value, String time, String bytes) {
        assertThat(Figures.time(value)).isEqualTo(time);
        assertThat(Figures.bytes(value)).isEqualTo(bytes);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            0.05   | 0.0500×   | 5%
            0.0742 | 0.0742×   | 7.4%
            0.4249 | 0.425×    | 42%
            8103   | 8,100×    | 810,000%
            3e40   | 3.00e+40× | 3.00e+42%
            """)
    void writesRatiosOfAnySize(double value, String ratio, String percent) {
        assertThat(Figures.ratio(value)).isEqualTo(ratio);
        assertThat(Figures.percent(value)).isEqualTo(percent);
    }
}
