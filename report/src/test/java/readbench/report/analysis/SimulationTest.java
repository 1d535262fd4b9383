package readbench.report.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import readbench.report.ResultsBuilder;
import readbench.report.model.Comparison;
import readbench.report.model.Metric;
import readbench.report.model.Results;
import readbench.report.model.Rules;
import readbench.report.model.Run;
import readbench.report.model.Verdict;
import readbench.report.model.Workload;

/** Verdicts on made-up runs whose truth is known. Each test prints its line of the table in docs/method.md. */
class SimulationTest {
    private static final int FAMILIES = 4000;
    private static final int ROUNDS = 5;
    private static final int MOST_ROUNDS = 20;

    /** @param added whether rounds are added where advice is open */
    record Scenario(
            String name,
            boolean baseline,
            boolean added,
            int cases,
            IntToDoubleFunction truth,
            IntToDoubleFunction noise,
            double pattern) {
        @Override
        public String toString() {
            return name;
        }
    }

    private record Rates(double covered, double falseVerdicts, double found) {
        String cells() {
            return String.format(
                    Locale.ROOT,
                    "%.1f%% | %.1f%% | %s",
                    100 * covered,
                    100 * falseVerdicts,
                    Double.isNaN(found) ? "" : String.format(Locale.ROOT, "%.0f%%", 100 * found));
        }
    }

    static Stream<Scenario> scenarios() {
        IntToDoubleFunction equal = _ -> 1;
        IntToDoubleFunction usual = _ -> 0.05;
        IntToDoubleFunction lopsided = index -> index % 2 == 0 ? 0.02 : 0.10;
        IntToDoubleFunction rising = index -> 0.02 + 0.01 * index;
        IntToDoubleFunction oneDouble = index -> index == 1 ? 2 : 1;
        IntToDoubleFunction twoAhead = index -> index < 2 ? 1 : 1.3;
        return Stream.of(
                new Scenario("8 equal pairs, with a baseline", true, false, 16, equal, usual, 0),
                new Scenario("4 pairs, 1 at 2×, with a baseline", true, false, 8, oneDouble, usual, 0),
                new Scenario("4 equal pairs, noise 2% against 10%", true, false, 8, equal, lopsided, 0),
                new Scenario("4 equal pairs, with slow patterns", true, false, 8, equal, _ -> 0.02, 0.25),
                new Scenario("2 equal cases", false, false, 2, equal, usual, 0),
                new Scenario("12 equal cases", false, false, 12, equal, usual, 0),
                new Scenario("36 equal cases", false, false, 36, equal, usual, 0),
                new Scenario(
                        "4 equal cases, 32 at 1.3× to 4×",
                        false,
                        false,
                        36,
                        index -> index < 4 ? 1 : 0.95 + 0.087 * index,
                        usual,
                        0),
                new Scenario("8 equal cases, noise 2% to 9%", false, false, 8, equal, rising, 0),
                new Scenario("8 equal cases, with slow patterns", false, false, 8, equal, _ -> 0.02, 0.25),
                new Scenario("2 equal cases, 6 at 1.3×", false, false, 8, twoAhead, usual, 0),
                new Scenario("7 equal cases, 1 at 2×", false, false, 8, oneDouble, usual, 0),
                new Scenario("2 equal cases, rounds added", false, true, 2, equal, usual, 0),
                new Scenario("2 equal pairs, 2% against 10%, rounds added", true, true, 4, equal, lopsided, 0),
                new Scenario("2 equal cases, 4 at 1.3×, rounds added", false, true, 6, twoAhead, rising, 0));
    }

    @ParameterizedTest
    @MethodSource("scenarios")
    void verdictsAreRarelyFalseAndIntervalsCover(Scenario scenario) {
        Rates unpaired = simulate(scenario, false);
        Rates paired = simulate(scenario, true);
        System.out.println("| " + scenario + " | " + unpaired.cells() + " | " + paired.cells() + " |");

        assertThat(List.of(unpaired, paired)).allSatisfy(rates -> {
            assertThat(rates.covered()).isGreaterThanOrEqualTo(0.94);
            assertThat(rates.falseVerdicts()).isLessThanOrEqualTo(0.05);
        });
        if (IntStream.range(0, scenario.cases())
                .anyMatch(index -> scenario.truth().applyAsDouble(index) > 1)) {
            assertThat(List.of(unpaired.found(), paired.found()))
                    .as("share of real differences found")
                    .allMatch(share -> share >= 0.95);
        }
    }

    private static Rates simulate(Scenario scenario, boolean turns) {
        IntToDoubleFunction truth = scenario.truth();
        SimulatedMachine machine =
                new SimulatedMachine(scenario.cases(), truth, scenario.noise(), scenario.pattern(), turns);
        Rules rules = new Rules(scenario.baseline() ? "a" : null, ResultsBuilder.NO_GATE.margin(), null, false);
        Random random = new Random(5);
        int families = scenario.added() || scenario.cases() > 16 ? FAMILIES / 4 : FAMILIES;
        double intervals = 0;
        double covered = 0;
        double differences = 0;
        double found = 0;
        double falseFamilies = 0;
        for (int family = 0; family < families; family++) {
            boolean anyFalse = false;
            for (Comparison comparison : judge(measure(machine, random, rules, scenario.added()))) {
                double real = truth.applyAsDouble(comparison.subject()) / truth.applyAsDouble(comparison.baseline());
                boolean slower = comparison.verdict() == Verdict.SLOWER;
                intervals++;
                covered += comparison.low() <= real && real <= comparison.high() ? 1 : 0;
                differences += real > 1 ? 1 : 0;
                found += real > 1 && slower ? 1 : 0;
                anyFalse |= (slower && real <= 1) || (comparison.verdict() == Verdict.FASTER && real >= 1);
            }
            falseFamilies += anyFalse ? 1 : 0;
        }
        return new Rates(covered / intervals, falseFamilies / families, found / differences);
    }

    private static Results measure(SimulatedMachine machine, Random random, Rules rules, boolean added) {
        List<List<Run>> runs = machine.noRuns();
        Collection<Integer> chosen = IntStream.range(0, machine.cases()).boxed().toList();
        for (int round = 1; round <= MOST_ROUNDS && !chosen.isEmpty(); round++) {
            machine.addRound(random, round, chosen, runs);
            if (round >= ROUNDS) {
                chosen = added ? OpenAdvice.cases(SimulatedMachine.results(runs, rules), ROUNDS) : List.of();
            }
        }
        return SimulatedMachine.results(runs, rules);
    }

    private static List<Comparison> judge(Results results) {
        Workload workload = results.workloads().getFirst();
        return Ranker.judged(workload, Row.byWorkload(results).get(workload.name()), Metric.STEADY, results.rules())
                .orElseThrow()
                .entries()
                .stream()
                .map(Entry::comparison)
                .filter(comparison -> comparison != null)
                .toList();
    }
}
