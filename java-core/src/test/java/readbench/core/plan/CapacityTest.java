package readbench.core.plan;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;
import readbench.core.protocol.StyleSupport;
import readbench.core.settings.Typed;
import readbench.report.model.Concurrency;
import readbench.report.model.Style;

class CapacityTest {
    @Test
    void skipsAWarmSetWithMoreFilesThanTheKernelCaches() throws IOException {
        assertThat(findSkipReason("files=501"))
                .hasValueSatisfying(reason -> assertThat(reason).contains("501 files", "kern.maxvnodes=500"));
        assertThat(findSkipReason("files=500")).isEmpty();
        assertThat(findSkipReason("files=501", "cache=cold")).isEmpty();
        assertThat(findSkipReason("files=501", "same-file=true")).isEmpty();
    }

    private static Optional<String> findSkipReason(String... options) throws IOException {
        StyleSupport style = new StyleSupport(
                new Style("sync", false, "", "", "", null, null),
                StyleSupport.Concurrencies.ONE,
                Set.of("read"),
                Set.of(),
                true,
                null);
        return new Capacity(4, 1L << 30, 500, 1L << 30, Map.of())
                .skipReason(Workloads.of(Typed.request(options), List.of()).getFirst(), style, Concurrency.ONE);
    }
}
