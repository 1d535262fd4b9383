package readbench.runner.operation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** The expected values are those of docs/protocol.md, which the other runners' tests use too. */
class DigestTest {
    private record Item(long id, Object tags) {}

    @Test
    void aRecordHasTheDigestOfAMap() {
        assertThat(Digest.of(new Item(7, new Object[] {"é", true, null, -1.5f})))
                .isEqualTo(Digest.of(Map.of("tags", Arrays.asList("é", true, null, -1.5), "id", new BigDecimal("7.0"))))
                .isEqualTo(Integer.parseUnsignedInt("3855372375"));
    }

    @Test
    void bytesSetsAndSpecialNumbersAreCanonical() {
        assertThat(Digest.of(List.of(new byte[] {1, -1}, Set.of(2, 1), Double.NaN, -0.0)))
                .isEqualTo(1440138844);
    }

    @Test
    void aCycleIsRefused() {
        var cycle = new ArrayList<Object>();
        cycle.add(List.of(cycle));
        assertThatThrownBy(() -> Digest.of(cycle)).hasMessageContaining("1000 levels");
    }
}
