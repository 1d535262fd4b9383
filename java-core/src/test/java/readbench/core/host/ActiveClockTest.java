package readbench.core.host;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ActiveClockTest {
    private long monotonicMs = 5;
    private long wallClockMs = 1_800_000_000_000L;

    @ParameterizedTest(name = "{0}")
    @CsvSource({
        "running,        250,  250,     350, 0",
        "Ctrl-Z,         7000, 7000,    100, 1",
        "system sleep,   250,  3600000, 100, 1",
        "clock set back, 250,  -60000,  350, 0"
    })
    void excludesSuspendedTime(
            String scenario, long monotonicGapMs, long wallClockGapMs, long expectedMs, long expectedSuspensions) {
        ActiveClock clock = new ActiveClock(() -> monotonicMs * 1_000_000, () -> wallClockMs);

        monotonicMs += monotonicGapMs;
        wallClockMs += wallClockGapMs;
        assertThat(clock.countSuspensions()).isEqualTo(expectedSuspensions);

        monotonicMs += 100;
        wallClockMs += 100;
        assertThat(clock.readNanos()).isEqualTo(expectedMs * 1_000_000);
        assertThat(clock.countSuspensions()).isEqualTo(expectedSuspensions);
    }
}
