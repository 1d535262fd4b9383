package readbench.report.model;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * All that one command measured: the content of results.json. The user's paths appear as placeholders.
 *
 * @param method the version of the method that took the figures
 * @param stopped why measuring ended early, when it cannot be resumed
 * @param started an ISO 8601 instant
 * @param command the arguments that rerun it
 * @param wallNs the whole command so far; what the runs' own times leave of it is the orchestrator's share
 */
public record Results(
        int format,
        @Nullable Integer method,
        boolean complete,
        @Nullable String stopped,
        String version,
        String started,
        List<String> command,
        long seed,
        long wallNs,
        Host host,
        Rules rules,
        List<RuntimeInfo> runtimes,
        List<Workload> workloads,
        List<Case> cases,
        List<Comparison> comparisons,
        List<Claim> claims) {
    public static final int FORMAT = 1;

    /** Figures that were taken by different methods are never compared. */
    public static final int METHOD = 3;

    /** Results of the first method did not record it. */
    public int methodVersion() {
        return Objects.requireNonNullElse(method, 1);
    }

    public Workload findWorkload(Case row) {
        return workloads.stream()
                .filter(workload -> workload.name().equals(row.workload()))
                .findFirst()
                .orElseThrow();
    }

    public Results with(List<String> arguments, List<Comparison> judged) {
        return new Results(
                format, method, complete, stopped, version, started, arguments, seed, wallNs, host, rules, runtimes,
                workloads, cases, judged, claims);
    }
}
