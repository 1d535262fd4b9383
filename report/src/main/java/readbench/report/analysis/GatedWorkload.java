package readbench.report.analysis;

import static java.util.stream.Collectors.toSet;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import readbench.report.model.Metric;

/**
 * One metric of one workload before a gate.
 *
 * @param uncompared the candidates that the gate must judge and that have no ratio
 */
public record GatedWorkload(String workload, GatedMetric gatedMetric, List<Row> uncompared, List<Judgement> family) {

    /**
     * @param expected the candidates that the gate must judge, whatever their status
     * @param matchedPairs the pairs that account for rows of {@code expected}
     * @param bestPairs further pairs of the same family, which account for no row
     */
    static GatedWorkload of(
            String workload,
            GatedMetric gatedMetric,
            List<Row> expected,
            List<Pair> matchedPairs,
            List<Pair> bestPairs,
            double margin) {
        Set<Integer> compared =
                matchedPairs.stream().map(pair -> pair.subject().row().index()).collect(toSet());
        return new GatedWorkload(
                workload,
                gatedMetric,
                expected.stream().filter(row -> !compared.contains(row.index())).toList(),
                Judgement.family(
                        Stream.concat(matchedPairs.stream(), bestPairs.stream()).toList(), margin));
    }

    public Metric metric() {
        return gatedMetric.metric();
    }

    long tests() {
        return family.stream().filter(judged -> judged.pair().testable()).count();
    }
}
