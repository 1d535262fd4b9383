package readbench.report.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import readbench.report.analysis.Analysis;
import readbench.report.format.Format;
import readbench.report.format.TerminalSummary;
import readbench.report.model.Case;
import readbench.report.model.Metric;
import readbench.report.model.Results;
import readbench.report.model.Status;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Results that 315892a and, under method-2, 8006d06 stored. Every later version must open them whole, so never regenerate them. */
class FormatOneTest {
    private static final Path FOLDER = Path.of("src/test/resources/readbench/report/store/format-1");
    private static final Path FILE = FOLDER.resolve("default/results.json");

    static Stream<Path> stored() {
        return Stream.concat(
                        Stream.of("default", "baseline", "claims", "failed", "interrupted"),
                        Stream.of("code", "gate", "claims", "failed", "interrupted")
                                .map("method-2/"::concat))
                .map(name -> FOLDER.resolve(name).resolve(ResultsFile.NAME));
    }

    @ParameterizedTest
    @MethodSource("stored")
    void losesNothingInReading(Path file) {
        assertKept(
                JsonMapper.shared().readTree(file),
                JsonMapper.shared().readTree(ResultsFile.toJson(ResultsFile.read(file))),
                "");
    }

    @ParameterizedTest
    @MethodSource("stored")
    void fitsTheSchema(Path file) throws IOException {
        assertThat(SchemaTest.faults(Files.readString(file))).isEmpty();
    }

    @ParameterizedTest
    @MethodSource("stored")
    void everyFormatShowsEveryCaseAndWhetherItIsPartial(Path file) {
        Results results = ResultsFile.read(file);
        for (Format format : Format.values()) {
            String text = format.render(List.of(Analysis.of(results)));
            assertThat(results.cases())
                    .allSatisfy(row -> assertThat(text)
                            .contains(
                                    row.workload(),
                                    row.runtime(),
                                    row.style(),
                                    row.status() != Status.FAILED ? "" : row.wrong() ? "wrong answer" : "EMFILE"));
            assertThat(text.contains("Partial: ")).as(format.word()).isEqualTo(!results.complete());
        }
    }

    @ParameterizedTest
    @MethodSource("stored")
    void everyRunAndClaimIsShown(Path file) {
        Results results = ResultsFile.read(file);
        Analysis analysis = Analysis.of(results);

        assertThat(Format.BENCHSTAT.render(List.of(analysis)).lines().filter(line -> line.startsWith("Benchmark")))
                .hasSize(results.cases().stream()
                        .filter(Case::ranked)
                        .mapToInt(row -> row.runs().size())
                        .sum());
        assertThat(analysis.claims()).hasSameSizeAs(results.claims()).allMatch(claim -> claim.measured() != null);
    }

    @Test
    void methodTwoKeepsItsPairedTurnsAndOwnCode() {
        Results results = ResultsFile.read(FOLDER.resolve("method-2/code"));
        Analysis analysis = Analysis.of(results);

        assertThat(results.methodVersion()).isEqualTo(2).isLessThan(Results.METHOD);
        assertThat(analysis.workloads()
                        .getFirst()
                        .ranking(Metric.STEADY)
                        .orElseThrow()
                        .entries())
                .allMatch(entry -> entry.summary().sample().paired())
                .filteredOn(entry -> entry.row().ownCode())
                .map(entry -> entry.row().label())
                .containsExactlyInAnyOrder("node before", "java Whole");
        assertThat(Format.MD.render(List.of(analysis))).contains("paired by round", "Once warm");
    }

    @ParameterizedTest
    @EnumSource(names = {"MD", "HTML"})
    void aStoredGateKeepsItsOutcome(Format format) {
        assertThat(format.render(List.of(Analysis.of(ResultsFile.read(FOLDER.resolve("method-2/gate"))))))
                .contains(
                        "Gate failed against before: 1 failing.",
                        "failing: node after: 3.43× (2.99–3.94) steady",
                        "from an earlier release");
    }

    @Test
    void fitsATerminal() {
        assertThat(TerminalSummary.render(Analysis.of(ResultsFile.read(FILE)), false, "compare")
                        .lines())
                .allMatch(line -> line.length() <= 80 || line.strip().startsWith("compare "))
                .anyMatch(line -> line.matches("java sync +9.91 ms .*"));
    }

    private static void assertKept(JsonNode stored, JsonNode read, String path) {
        if (stored.isObject()) {
            stored.forEachEntry((name, value) -> assertKept(value, read.path(name), path + "." + name));
        } else if (stored.isArray()) {
            for (int index = 0; index < stored.size(); index++) {
                assertKept(stored.get(index), read.path(index), path + "[" + index + "]");
            }
        } else {
            assertThat(read).as(path).isEqualTo(stored);
        }
    }
}
