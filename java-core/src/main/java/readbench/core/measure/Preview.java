package readbench.core.measure;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import readbench.core.store.RunOutcome;
import readbench.report.model.Case;
import readbench.report.model.Metric;
import readbench.report.model.Status;
import readbench.report.model.Workload;

/** Until a workload has a finished run, the report shows its first passes, as {@code --quick} would. */
final class Preview {
    private final List<RunOutcome> firstPasses = new ArrayList<>();

    void add(RunOutcome firstPass) {
        firstPasses.add(firstPass);
    }

    List<Case> cases(List<Case> recorded) {
        List<Case> shown = new ArrayList<>(recorded);
        shown(recorded).forEach(outcome -> shown.set(outcome.index(), outcome.addTo(recorded.get(outcome.index()))));
        return shown;
    }

    List<Workload> workloads(List<Workload> planned, List<Case> recorded) {
        Set<String> previewed = shown(recorded)
                .map(outcome -> recorded.get(outcome.index()).workload())
                .collect(Collectors.toSet());
        return planned.stream()
                .map(of -> !previewed.contains(of.name())
                        ? of
                        : new Workload(
                                of.name(),
                                of.suite(),
                                of.work().withQuick(true),
                                of.metric().fromFirstPass() ? of.metric() : Metric.ONE_SHOT,
                                of.namedMetrics(),
                                of.userFiles(),
                                of.files(),
                                of.bytes(),
                                of.fileSize(),
                                of.sameFile(),
                                of.content(),
                                of.total(),
                                of.leftOut(),
                                of.notes()))
                .toList();
    }

    private Stream<RunOutcome> shown(List<Case> recorded) {
        Set<String> measured =
                recorded.stream().filter(Case::ranked).map(Case::workload).collect(Collectors.toSet());
        return firstPasses.stream().filter(outcome -> {
            Case row = recorded.get(outcome.index());
            return row.status() == Status.OK && !measured.contains(row.workload());
        });
    }
}
