package readbench.runner.usage;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class UsageTest {
    /** The macOS code runs on Linux too, but for the unit of the peak. */
    static Stream<Usage> usages() {
        return Stream.of(Usage.ofThisProcess(), new MacUsage());
    }

    @ParameterizedTest
    @MethodSource("usages")
    void measuresCpuTime(Usage usage) throws IOException {
        Cpu before = usage.cpu();
        var threads = ManagementFactory.getThreadMXBean();
        long until = threads.getCurrentThreadCpuTime() + 50_000_000;
        while (threads.getCurrentThreadCpuTime() < until) {
            Thread.onSpinWait();
        }
        assertThat(usage.cpu().since(before).totalNanos()).isGreaterThan(45_000_000);
    }

    @Test
    void reportsPeakMemoryInBytes() throws IOException {
        assertThat(Usage.ofThisProcess().peakResidentBytes()).isBetween(20L << 20, 20L << 30);
    }

    @Test
    void theExactTotalIsDividedAsTheTicksAre() {
        assertThat(written(new Cpu(44_000_000, 30_000_000, 10_000_000, 7)))
                .isEqualTo(Map.of("x_user_ns", 33_000_000L, "x_system_ns", 11_000_000L, "x_switches", 7L));
    }

    @Test
    void theTicksStandInWhenAThreadHasEnded() {
        assertThat(written(new Cpu(-5, 30_000_000, 10_000_000, -1)))
                .isEqualTo(Map.of("x_user_ns", 30_000_000L, "x_system_ns", 10_000_000L));
    }

    private static Map<String, Object> written(Cpu cpu) {
        var result = new HashMap<String, Object>();
        cpu.write("x", result);
        return result;
    }

    @Test
    void anExactReadingIsDividedExactly() {
        for (long user = 1_000_000_000; user < 1_001_000_000; user += 1000) {
            assertThat(new Cpu(user + 123_456_000, user, 123_456_000, 0).systemNanos())
                    .isEqualTo(123_456_000);
        }
    }
}
