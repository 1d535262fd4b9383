package readbench.core.measure;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import readbench.core.fileset.FileSet;
import readbench.core.plan.WorkloadPlan;
import readbench.report.model.Case;
import readbench.report.model.Status;
import readbench.report.text.Figures;
import readbench.report.words.Words;

/** Tells the user what is about to be measured. */
final class PlanText {
    private static final int MOST_NAMED = 20;

    private PlanText() {}

    /** The count and size of each set of the user's files, and what was left out of it. */
    static List<String> files(List<WorkloadPlan> workloads) {
        List<String> lines = new ArrayList<>();
        Set<Object> shown = new HashSet<>();
        for (WorkloadPlan workload : workloads) {
            FileSet files = workload.collected();
            if (files != null && shown.add(workload.filesKey())) {
                lines.add(size(workload) + " under " + files.root() + ".");
                files.leftOut()
                        .forEach((cause, paths) -> lines.add("Left out " + paths.size() + " (" + cause + "): "
                                + String.join(", ", paths.subList(0, Math.min(paths.size(), MOST_NAMED)))
                                + (paths.size() > MOST_NAMED ? ", and " + (paths.size() - MOST_NAMED) + " more" : "")));
            }
        }
        if (lines.isEmpty()
                && workloads.size() == 1
                && workloads.getFirst().work().op().usesFiles()) {
            lines.add(size(workloads.getFirst()) + ", generated.");
        }
        return lines;
    }

    static String totals(List<WorkloadPlan> workloads, List<Case> cases, int runs, Duration time) {
        long live = cases.stream().filter(row -> row.status() == Status.OK).count();
        return Figures.count(live, "case") + (workloads.size() > 1 ? " in " + workloads.size() + " workloads" : "")
                + (live < cases.size() ? " (" + (cases.size() - live) + " more cannot run)" : "") + ", "
                + Figures.count(runs, "run") + " each: about " + Words.duration(time) + ".";
    }

    /** Every case, for a dry run. */
    static String cases(List<WorkloadPlan> workloads, List<Case> cases) {
        Map<String, List<Case>> byWorkload = cases.stream().collect(Collectors.groupingBy(Case::workload));
        StringBuilder text = new StringBuilder();
        for (WorkloadPlan workload : workloads) {
            text.append(Console.oneLine(workload.name()))
                    .append(": ")
                    .append(
                            workload.work().op().usesFiles()
                                    ? size(workload)
                                    : Figures.count(workload.count(), "repeat"))
                    .append('\n');
            for (Case row : byWorkload.getOrDefault(workload.name(), List.of())) {
                text.append("  ")
                        .append(Console.oneLine(Progress.label(row)
                                + (row.reason() == null
                                        ? ""
                                        : " (" + row.status().word() + ": " + row.reason() + ")")))
                        .append('\n');
            }
        }
        return text.toString();
    }

    private static String size(WorkloadPlan workload) {
        return Figures.count(workload.count(), "file") + ", " + Figures.count(workload.bytes(), "byte")
                + (workload.bytes() < 1024 ? "" : " (" + Figures.bytes(workload.bytes()) + ")");
    }
}
