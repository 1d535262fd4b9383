package readbench.report.model;

import com.fasterxml.jackson.annotation.JsonIgnore;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One row of the report.
 *
 * @param reason why it failed or was skipped
 * @param wrong whether it failed by giving a wrong answer, as opposed to running out of something
 */
public record Case(
        String workload,
        String runtime,
        String style,
        Concurrency concurrency,
        Place where,
        Status status,
        @Nullable String reason,
        boolean wrong,
        List<Run> runs,
        @Nullable Verification verification) {

    /** Whether it serves later passes from memory, so that only its first is timed. */
    public boolean cached() {
        return verification != null && Boolean.TRUE.equals(verification.cached());
    }

    /** Returns the runs that took turns, or all runs if none did. The gate can add runs of the first pass alone. */
    @JsonIgnore
    public List<Run> getFullRuns() {
        List<Run> withTurns =
                runs.stream().filter(run -> run.steadyNs() != null).toList();
        return withTurns.isEmpty() ? runs : withTurns;
    }

    /** Returns the runs that are samples of {@code metric}. */
    public List<Run> getRuns(Metric metric) {
        return metric.fromFirstPass() ? runs : getFullRuns();
    }

    public boolean ranked() {
        return status == Status.OK && !runs.isEmpty();
    }
}
