package readbench.core.measure;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import readbench.report.analysis.Gate;
import readbench.report.model.Case;
import readbench.report.model.Concurrency;
import readbench.report.model.GroupTime;
import readbench.report.model.Metric;
import readbench.report.model.Operation;
import readbench.report.model.Place;
import readbench.report.model.Results;
import readbench.report.model.Rules;
import readbench.report.model.Run;
import readbench.report.model.RuntimeInfo;
import readbench.report.model.Status;
import readbench.report.model.Work;
import readbench.report.model.Workload;

/** The default gate with its added rounds, on simulated runs. Each test prints its line for docs/method.md. */
class GateSimulationTest {

    private static final int PLANNED_ROUNDS = 5;
    private static final long FULL_RUN_NS = 1_000_000_000;
    private static final long FIRST_PASS_RUN_NS = 100_000_000;
    private static final double ONE_SHOT_NOISE = 0.10;

    /** @param steadyNoise of the last pair; that of the others falls linearly to the first */
    private record Scenario(
            double threshold, int pairCount, double steadyNoise, double steadyRatio, double oneShotRatio) {}

    /** With steady noise ten times the threshold, time can end before ten pairs are judged, so that row exceeds the aim of 5%. */
    @ParameterizedTest
    @CsvSource({
        "0.05, 1, 0.02, 1.00, 1.00, 0, 0.02, 25",
        "0.05, 10, 0.02, 1.00, 1.00, 0, 0.05, 240",
        "0.05, 1, 0.10, 1.20, 1.00, 0.99, 1, 90",
        "0.05, 1, 0.02, 1.00, 1.10, 0.9, 1, 40",
        "0.05, 1, 0.02, 1.00, 1.20, 0.99, 1, 25",
        "0.01, 1, 0.005, 1.00, 1.00, 0, 0.05, 25",
        "0.01, 1, 0.01, 1.03, 1.00, 0.9, 1, 40",
        "0.01, 1, 0.10, 1.00, 1.00, 0, 0.05, 620",
        "0.01, 10, 0.02, 1.00, 1.00, 0, 0.05, 480",
        "0.01, 10, 0.10, 1.00, 1.00, 0, 0.18, 720"
    })
    void failureRateAndDurationAreInRange(
            double threshold,
            int pairCount,
            double steadyNoise,
            double steadyRatio,
            double oneShotRatio,
            double minFailureRate,
            double maxFailureRate,
            double maxMeanSeconds) {
        Scenario scenario = new Scenario(threshold, pairCount, steadyNoise, steadyRatio, oneShotRatio);
        Random random = new Random(1);
        int commandCount = pairCount == 1 ? 200 : 100;
        int failureCount = 0;
        double totalNs = 0;
        for (int command = 0; command < commandCount; command++) {
            Results results = simulateCommand(scenario, random);
            failureCount += Gate.check(results).orElseThrow().passed() ? 0 : 1;
            totalNs += results.cases().stream()
                    .flatMap(row -> row.runs().stream())
                    .mapToDouble(Run::processNs)
                    .sum();
        }
        double failureRate = failureCount / (double) commandCount;
        double meanSeconds = totalNs / commandCount / 1e9;
        System.out.printf(
                Locale.ROOT,
                "| %.0f%% | %d | %.1f%% | %.2f× | %.2f× | %.1f%% | %.0f s |%n",
                100 * threshold,
                pairCount,
                100 * steadyNoise,
                steadyRatio,
                oneShotRatio,
                100 * failureRate,
                meanSeconds);

        assertThat(failureRate).isBetween(minFailureRate, maxFailureRate);
        assertThat(meanSeconds).isLessThan(maxMeanSeconds);
    }

    private static Results simulateCommand(Scenario scenario, Random random) {
        Results results = createEmptyResults(scenario);
        Schedule schedule = new Schedule(PLANNED_ROUNDS, true, null);
        for (var round = schedule.next(results, Optional.empty());
                round.isPresent();
                round = schedule.next(results, Optional.empty())) {
            for (int index : round.get().cases()) {
                results.cases().get(index).runs().add(simulateRun(scenario, round.get(), index, random));
            }
        }
        return results;
    }

    private static Run simulateRun(Scenario scenario, Schedule.Round round, int index, Random random) {
        boolean isBaseline = index % 2 == 0;
        boolean hasTurns = round.casesWithTurns().contains(index);
        int pairNumber = index / 2 + 1;
        double steadyNoise = scenario.steadyNoise() * pairNumber / scenario.pairCount();
        long steadyNs = Math.round(
                1e7 * (isBaseline ? 1 : scenario.steadyRatio()) * Math.exp(steadyNoise * random.nextGaussian()));
        long startupNs = Math.round(
                7e7 * (isBaseline ? 1 : scenario.oneShotRatio()) * Math.exp(ONE_SHOT_NOISE * random.nextGaussian()));
        return new Run(
                round.number(),
                hasTurns ? FULL_RUN_NS : FIRST_PASS_RUN_NS,
                startupNs,
                1,
                hasTurns ? steadyNs : null,
                1,
                hasTurns ? true : null,
                List.of(),
                List.of(),
                1,
                1,
                null,
                1,
                1,
                1,
                1,
                false,
                hasTurns ? List.of(new GroupTime(round.number(), steadyNs, 1, 0, 0)) : null,
                null,
                null,
                null);
    }

    private static Results createEmptyResults(Scenario scenario) {
        List<Case> cases = IntStream.range(0, 2 * scenario.pairCount())
                .mapToObj(index -> new Case(
                        "w",
                        index % 2 == 0 ? "old" : "new",
                        "await",
                        new Concurrency(index / 2 + 1),
                        Place.LOCAL,
                        Status.OK,
                        null,
                        false,
                        new ArrayList<>(),
                        null))
                .toList();
        List<RuntimeInfo> runtimes = Stream.of("old", "new")
                .map(name -> new RuntimeInfo(
                        name, "node", Place.LOCAL, "1", null, null, List.of(), Map.of(), null, Map.of(), List.of()))
                .toList();
        Workload workload = new Workload(
                "w",
                null,
                Work.plain(Operation.READ),
                Metric.STEADY,
                List.of(),
                false,
                1,
                1,
                1L,
                false,
                null,
                1,
                Map.of(),
                List.of());
        return new Results(
                1,
                Results.METHOD,
                true,
                null,
                "",
                "",
                List.of(),
                1,
                0,
                null,
                new Rules("old", 0.03, scenario.threshold(), false),
                runtimes,
                List.of(workload),
                cases,
                List.of(),
                List.of());
    }
}
