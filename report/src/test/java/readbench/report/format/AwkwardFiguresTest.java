package readbench.report.format;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import readbench.report.ResultsBuilder;
import readbench.report.model.Rules;

class AwkwardFiguresTest {

    @Provide
    Arbitrary<List<List<Double>>> awkwardRuns() {
        return Arbitraries.of(0.0, 1e-6, 1.0, 1.0, 1.01, 3e8)
                .list()
                .ofMaxSize(3)
                .list()
                .ofMinSize(1)
                .ofMaxSize(6);
    }

    @Property(seed = "1", tries = 150)
    void noRunsOneRunZerosAndEmptyFilesRenderCleanly(
            @ForAll("awkwardRuns") List<List<Double>> cases, @ForAll boolean gate) {
        ResultsBuilder results =
                new ResultsBuilder().rules(gate ? new Rules("a", 0.03, 0.05, false) : ResultsBuilder.NO_GATE);
        for (int size = 0; size < 2; size++) {
            results.workload("size-" + size, 1, size);
            for (int index = 0; index < cases.size(); index++) {
                double[] ms = cases.get(index).stream()
                        .mapToDouble(Double::doubleValue)
                        .toArray();
                results.ok(index % 2 == 0 ? "a" : "b", "await", index / 2 + 1, ms);
            }
        }
        results.claim("first ÷ last", 2, null, 0, cases.size() - 1);

        assertThat(FormatsTest.allText(results.build())).doesNotContain("NaN", "Infinity", "∞");
    }
}
