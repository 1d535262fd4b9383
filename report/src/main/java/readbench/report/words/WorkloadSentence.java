package readbench.report.words;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Objects;
import readbench.report.analysis.Findings;
import readbench.report.model.Cache;
import readbench.report.model.Operation;
import readbench.report.model.Work;
import readbench.report.model.Workload;
import readbench.report.text.Figures;

/** A workload in plain words. */
public final class WorkloadSentence {
    private WorkloadSentence() {}

    public static String of(Workload workload) {
        Work work = workload.work();
        List<String> parts = new ArrayList<>(List.of(action(workload)));
        if (work.missing() != null) {
            parts.add(percent(work.missing()) + " of them missing");
        }
        if (work.op().opensFiles()) {
            parts.add(work.cache() == Cache.COLD ? "cold cache" : "warm cache");
        }
        if (work.walk()) {
            parts.add("listing the tree first");
        }
        if (work.keep()) {
            parts.add("keeping all contents");
        }
        if (work.latencyMs() > 0) {
            parts.add("waiting " + Figures.count(work.latencyMs()) + " ms per file on a timer");
        }
        if (work.computeRounds() > 0) {
            parts.add("computing " + Figures.count(work.computeRounds(), "round") + " per file");
        }
        if (work.failRate() > 0) {
            parts.add(percent(work.failRate()) + " of files failing");
        }
        if (work.bail()) {
            parts.add("stopping at the first failure");
        }
        if (work.firstPassOnly()) {
            parts.add("first pass only");
        }
        return String.join(", ", parts) + "." + formatLatencyCaveat(work);
    }

    /** Returns a sentence with a leading space, or "" without {@code --latency}. */
    static String formatLatencyCaveat(Work work) {
        return work.latencyMs() > 0
                ? " The timer models a remote service; for slow storage, use --dir on that storage."
                : "";
    }

    private static String percent(double fraction) {
        return BigDecimal.valueOf(fraction)
                        .movePointRight(2)
                        .stripTrailingZeros()
                        .toPlainString() + "%";
    }

    private static String action(Workload workload) {
        Operation op = workload.work().op();
        String object = switch (op) {
            case EMPTY_PROMISES -> Figures.count(workload.files(), "promise");
            case TRUTHINESS ->
                Figures.count(Objects.requireNonNullElse(workload.fileSize(), 0L), "key") + " for emptiness "
                        + Figures.count(workload.files(), "time");
            default -> files(workload);
        };
        return op.sentence(object)
                + (op == Operation.TEXT && workload.content() != null ? " (" + workload.content() + ")" : "")
                + (workload.work().fsync() ? " with fsync" : "");
    }

    private static String files(Workload workload) {
        String count = Figures.count(workload.files(), "file");
        Long size = workload.fileSize();
        if (workload.userFiles() || size == null) {
            return count + (workload.userFiles() ? " of your own" : "") + " (" + Figures.bytes(workload.bytes())
                    + " in all)";
        }
        return workload.sameFile()
                ? "one file of " + size(size) + " " + Figures.count(workload.files(), "time")
                : count + " of " + size(size);
    }

    /** Exact while that is short, since people know their small files by the byte. */
    static String size(long bytes) {
        return bytes < 10_000 && bytes % 1024 != 0 ? Figures.count(bytes, "byte") : Figures.bytes(bytes);
    }

    /** Such as "5 runs of each case." */
    public static String runs(Findings findings) {
        IntSummaryStatistics runs = findings.rows().stream()
                .filter(row -> row.of().ranked())
                .mapToInt(row -> row.of().getRuns(findings.workload().metric()).size())
                .summaryStatistics();
        return runs.getCount() == 0
                ? "No runs."
                : (runs.getMin() == runs.getMax() ? "" : runs.getMin() + " to ") + Figures.count(runs.getMax(), "run")
                        + " of each case.";
    }
}
