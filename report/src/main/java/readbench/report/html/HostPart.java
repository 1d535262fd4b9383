package readbench.report.html;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.IntStream;
import readbench.report.analysis.Analysis;
import readbench.report.analysis.Row;
import readbench.report.model.Claim;
import readbench.report.model.Operation;
import readbench.report.model.Results;
import readbench.report.model.RuntimeInfo;
import readbench.report.model.Style;
import readbench.report.model.Workload;

/** One host's share of the page. Element ids are made of positions, so that no user's text is in one. */
record HostPart(int index, String label, Analysis analysis) {

    Results results() {
        return analysis.results();
    }

    String workloadId(int workload) {
        return "workload-" + index + "-" + workload;
    }

    String workloadId(String name) {
        return workloadId(
                results().workloads().stream().map(Workload::name).toList().indexOf(name));
    }

    /** For data-pages: what belongs to the host is shown with any of its workloads. */
    String workloadIds() {
        return IntStream.range(0, analysis.workloads().size())
                .mapToObj(this::workloadId)
                .collect(joining(" "));
    }

    String sourceId(RuntimeInfo runtime, Style style, Operation op) {
        return "source-" + index + "-" + results().runtimes().indexOf(runtime) + "-"
                + runtime.styles().indexOf(style) + (style.template(op).isPresent() ? "-" + op.word() : "");
    }

    /** One operation for each text that the style has. */
    Collection<Operation> operationsOf(RuntimeInfo runtime, Style style) {
        return results().workloads().stream()
                .filter(workload -> results().cases().stream()
                        .anyMatch(one -> one.workload().equals(workload.name())
                                && one.runtime().equals(runtime.name())
                                && one.style().equals(style.name())))
                .map(workload -> workload.work().op())
                .collect(toMap(op -> sourceId(runtime, style, op), op -> op, (first, _) -> first, LinkedHashMap::new))
                .values();
    }

    /** The label of a claim's case, with its workload. */
    String label(Claim.Side side) {
        return analysis.workloads().stream()
                        .flatMap(findings -> findings.rows().stream())
                        .filter(row -> row.key().equals(side))
                        .map(Row::label)
                        .findFirst()
                        .orElse(side.runtime() + " " + side.style())
                + " in " + side.workload();
    }

    /** Those of a runtime's styles that were planned. */
    List<Style> stylesOf(RuntimeInfo runtime) {
        return runtime.styles().stream()
                .filter(style -> results().cases().stream()
                        .anyMatch(one -> one.runtime().equals(runtime.name())
                                && one.style().equals(style.name())))
                .toList();
    }
}
