package readbench.core.plan;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import readbench.core.fileset.FileSet;
import readbench.core.fileset.Source;
import readbench.core.settings.Experiment;
import readbench.core.settings.Options;
import readbench.report.model.Metric;
import readbench.report.model.Operation;
import readbench.report.model.Work;
import readbench.report.model.Workload;

/**
 * One workload before its files exist.
 *
 * @param collected the user's files; null when they are generated, or for a control
 */
public record WorkloadPlan(
        String name,
        Experiment experiment,
        Source source,
        @Nullable FileSet collected,
        Work work,
        Metric metric) {

    public int count() {
        return switch (source) {
            case Source.Generated generated -> generated.files();
            case Source.Control control -> control.count();
            default -> Objects.requireNonNull(collected).count();
        };
    }

    public int countDistinctFiles() {
        return source instanceof Source.Generated generated && generated.sameFile() ? 1 : count();
    }

    /** The size of one pass. */
    public long bytes() {
        return collected != null ? collected.bytes() : count() * largest();
    }

    public long largest() {
        return collected != null
                ? collected.largest()
                : source instanceof Source.Generated generated ? generated.size() : 0;
    }

    /** What the files take in the page cache or on a disk, in whole pages. */
    public long storedBytes() {
        long page = 4096;
        if (source instanceof Source.Generated) {
            return countDistinctFiles() * Math.ceilDiv(largest(), page) * page;
        }
        return work.op().opensFiles() ? bytes() : 0;
    }

    /** Workloads with the same key read the same files. */
    public Object filesKey() {
        return List.of(
                source,
                collected != null ? work.op().input() : work.op().takesJson(),
                Objects.requireNonNullElse(work.missing(), 0.0));
    }

    /** Returns whether {@code --metric} lists {@code required}, which then has to be measured in every run. */
    public boolean requiresMetric(Metric required) {
        return experiment.settings().all(Options.METRIC).contains(required);
    }

    public WorkloadPlan named(String other) {
        return new WorkloadPlan(other, experiment, source, collected, work, metric);
    }

    /** As results record it. */
    public Workload toWorkload(long total) {
        Map<String, Integer> leftOut = new TreeMap<>();
        if (collected != null) {
            collected.leftOut().forEach((cause, paths) -> leftOut.put(cause, paths.size()));
        }
        Source.Generated generated = source instanceof Source.Generated each ? each : null;
        Long size = source instanceof Source.Control(int _, int keys) && work.op() == Operation.TRUTHINESS
                ? Long.valueOf(keys)
                : generated != null ? Long.valueOf(generated.size()) : null;
        return new Workload(
                name,
                experiment.suite(),
                work,
                metric,
                experiment.settings().fromUser(Options.METRIC)
                        ? experiment.settings().all(Options.METRIC)
                        : List.of(),
                collected != null,
                count(),
                bytes(),
                size,
                generated != null && generated.sameFile(),
                generated == null ? null : generated.content().word(),
                total,
                leftOut,
                experiment.notes());
    }
}
