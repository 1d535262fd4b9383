package readbench.core.docker;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ContainerFactsTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"1|0|false", "2|0-1|false", "1.5|0-1|true", "2|0-7|true", "3|0-1,4|false", "3|0-1,4-5|true"})
    void aQuotaCanRunOutOnlyOnALargerCpuSet(double cpus, String cpuSet, boolean expected) {
        assertThat(new ContainerFacts("node", null, true, "ext4", cpuSet, Map.of()).canExhaustQuota(cpus))
                .isEqualTo(expected);
    }
}
