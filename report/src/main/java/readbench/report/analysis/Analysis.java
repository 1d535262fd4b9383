package readbench.report.analysis;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import readbench.report.model.Comparison;
import readbench.report.model.Results;

/**
 * Everything that any format shows, computed once. It is data: the {@code words} package makes the sentences.
 *
 * @param results the input, with its comparisons filled
 * @param workloads in the order of {@link Results#workloads}
 * @param series the size and count sweeps
 * @param notes about the whole result, such as that it is partial or that the machine was noisy
 */
public record Analysis(
        Results results, List<Findings> workloads, List<Series> series, List<JudgedClaim> claims, List<Note> notes) {

    public static Analysis of(Results results) {
        Map<String, List<Row>> rows = Row.byWorkload(results);
        List<Findings> workloads = results.workloads().stream()
                .map(workload -> Findings.of(workload, rows.getOrDefault(workload.name(), List.of()), results))
                .toList();
        List<Comparison> comparisons = workloads.stream()
                .flatMap(findings -> findings.rankings().stream())
                .flatMap(ranking -> ranking.entries().stream())
                .flatMap(entry -> Stream.ofNullable(entry.comparison()))
                .toList();
        double margin = results.rules().margin();
        return new Analysis(
                results.with(results.command(), comparisons),
                workloads,
                SeriesFinder.of(workloads, margin),
                Claims.judge(results.claims(), workloads, margin),
                Notes.of(results));
    }

    public Analysis withCommand(List<String> command) {
        return new Analysis(results.with(command, results.comparisons()), workloads, series, claims, notes);
    }
}
