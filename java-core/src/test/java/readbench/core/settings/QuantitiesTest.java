package readbench.core.settings;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class QuantitiesTest {
    @ParameterizedTest
    @CsvSource({
        "2732,2732",
        "4k,4096",
        "4K,4096",
        "4 KB,4000",
        "4kb,4000",
        "4KiB,4096",
        "' 4 kib ',4096",
        "1.5MiB,1572864",
        "1 MB,1000000",
        "10_000,10000",
        "0,0",
        "4\u00a0KB,4000",
        "12 bytes,12"
    })
    void readsSizes(String text, long bytes) {
        assertThat(Quantities.size(text)).isEqualTo(bytes);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "-1", "1.000", "4 kilo", "1e3", "k", "1 000", "9999999999999999999999TB"})
    void refusesWhatIsNoSize(String text) {
        assertThatThrownBy(() -> Quantities.size(text)).isInstanceOf(IllegalArgumentException.class);
    }

    @Test
    void countsAreDecimal() {
        assertThat(Quantities.count("10K")).isEqualTo(10_000);
        assertThat(Quantities.count("1.5m")).isEqualTo(1_500_000);
    }

    @Test
    void aTimeNeedsItsUnit() {
        assertThatThrownBy(() -> Quantities.duration("5")).hasMessageContaining("unit");
        assertThatThrownBy(() -> Quantities.duration("0.5ms")).hasMessageContaining("whole number of milliseconds");
    }

    @Test
    void aBareFractionIsAmbiguousAsAPercentage() {
        assertThat(Quantities.percent("5")).isEqualTo(0.05);
        assertThat(Quantities.percent("0.1 %")).isEqualTo(0.001);
        assertThatThrownBy(() -> Quantities.percent("0.05")).hasMessage("this is ambiguous; write 0.05% or 5%");
    }

    @Property(seed = "1")
    void unitsScaleSizes(
            @ForAll @IntRange(min = 0) int number,
            @ForAll @IntRange(min = 1, max = 3) int power,
            @ForAll boolean upper) {
        String prefix = (upper ? " KMG" : " kmg").substring(power, power + 1);
        assertThat(Quantities.size(number + prefix + "iB")).isEqualTo((long) number << (10 * power));
        assertThat(Quantities.size(number + " " + prefix + "b")).isEqualTo(number * Math.powExact(1000L, power));
    }

    @Property(seed = "1")
    void thePartsOfATimeAddUp(
            @ForAll @IntRange(max = 99) int hours,
            @ForAll @IntRange(max = 999) int minutes,
            @ForAll @IntRange(max = 9999) int millis) {
        assertThat(Quantities.duration(hours + "H " + minutes + " min" + millis + "ms"))
                .isEqualTo(Duration.ofHours(hours).plusMinutes(minutes).plusMillis(millis));
    }

    @Property(seed = "1", tries = 5000)
    void anyTextIsReadOrRefusedWithAdvice(
            @ForAll @StringLength(max = 8) @Chars({'0', '1', '9', '.', ',', '_', 'x', 'k', 'm', 's', '%', ' ', '-'})
                    String text) {
        for (Option<?> option :
                List.of(Options.FILES, Options.SIZE, Options.CONCURRENCY, Options.TIMEOUT, Options.FAIL_RATE)) {
            try {
                assertThat(option.parser().apply(text)).isNotEmpty();
            } catch (IllegalArgumentException refusal) {
                assertThat(refusal)
                        .isExactlyInstanceOf(IllegalArgumentException.class)
                        .hasMessageMatching("(write|it |this |a range).*");
            }
        }
    }
}
