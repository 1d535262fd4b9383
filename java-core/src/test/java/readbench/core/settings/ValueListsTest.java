package readbench.core.settings;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.stream.LongStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import readbench.report.model.Concurrency;

class ValueListsTest {
    @Test
    void mixesNumbersRangesAndWords() {
        assertThat(ValueLists.concurrencies("1..3, 8..32x2,ALL"))
                .map(Concurrency::toString)
                .containsExactly("1", "2", "3", "8", "16", "32", "all");
        assertThat(ValueLists.concurrencies("cores"))
                .containsExactly(new Concurrency(Runtime.getRuntime().availableProcessors()));
        assertThat(ValueLists.amounts("1k..16KiBx4", Quantities::size)).containsExactly(1024L, 4096L, 16384L);
        assertThat(ValueLists.amounts("1,10,100", Quantities::count)).containsExactly(1L, 10L, 100L);
    }

    @ParameterizedTest
    @ValueSource(strings = {"10,000", "1,000,000", "2,732", "1,024 KB", "1,5MB", "1000,10,000"})
    void aCommaThatMayBeInsideANumberIsAmbiguous(String text) {
        assertThatThrownBy(() -> ValueLists.amounts(text, Quantities::size)).hasMessageContaining("ambiguous");
    }

    @ParameterizedTest
    @ValueSource(strings = {"0", "1,024", "16..1", "1..8x1", "1..2000000000", "many"})
    void refusesOtherConcurrencies(String text) {
        assertThatThrownBy(() -> ValueLists.concurrencies(text)).isInstanceOf(IllegalArgumentException.class);
    }

    @Property(seed = "1")
    void aRangeMultipliesUpToItsEnd(
            @ForAll @IntRange(min = 1) int first,
            @ForAll @IntRange(min = 0) int span,
            @ForAll @IntRange(min = 2, max = 10) int factor) {
        long last = (long) first + span;
        List<Long> values = ValueLists.amounts(first + ".." + last + "x" + factor, Quantities::count);
        assertThat(values)
                .isEqualTo(LongStream.iterate(first, value -> value <= last, value -> value * factor)
                        .boxed()
                        .toList());
    }
}
