package readbench.report.store;

import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.DoubleStream;
import readbench.report.model.Case;
import readbench.report.model.Claim;
import readbench.report.model.GroupTime;
import readbench.report.model.Metric;
import readbench.report.model.Results;
import readbench.report.model.Rules;
import readbench.report.model.Run;
import readbench.report.model.RuntimeInfo;
import readbench.report.model.Workload;

/** What the analysis takes for granted in results, beyond their shape. */
final class Consistency {
    private Consistency() {}

    static Optional<String> firstFault(Results results) {
        Set<String> runtimes = new HashSet<>();
        for (RuntimeInfo runtime : results.runtimes()) {
            if (!runtimes.add(runtime.name())) {
                return Optional.of("the runtime " + runtime.name() + " is listed twice");
            }
        }
        Set<String> workloads = new HashSet<>();
        for (Workload workload : results.workloads()) {
            if (!workloads.add(workload.name())) {
                return Optional.of("the workload " + workload.name() + " is listed twice");
            }
        }
        Set<Claim.Side> seen = new HashSet<>();
        for (Case of : results.cases()) {
            String name = "case " + seen.size();
            if (!workloads.contains(of.workload())) {
                return Optional.of(name + " names the unlisted workload " + of.workload());
            }
            if (!runtimes.contains(of.runtime())) {
                return Optional.of(name + " names the unlisted runtime " + of.runtime());
            }
            if (!seen.add(new Claim.Side(of.workload(), of.runtime(), of.style(), of.concurrency()))) {
                return Optional.of(name + " repeats an earlier one");
            }
            if (of.concurrency().limit() < 0 || of.runs().stream().anyMatch(Consistency::negative)) {
                return Optional.of(name + " has a negative figure");
            }
        }
        Rules rules = results.rules();
        if (rules.baseline() != null
                && !runtimes.contains(rules.baseline())
                && results.cases().stream().noneMatch(of -> of.style().equals(rules.baseline()))) {
            return Optional.of("the baseline " + rules.baseline() + " is not a listed runtime or style");
        }
        DoubleStream fractions = DoubleStream.concat(
                DoubleStream.of(rules.margin(), Objects.requireNonNullElse(rules.failIfSlower(), 0.0)),
                results.workloads().stream()
                        .mapToDouble(workload -> workload.work().failRate()));
        DoubleStream ratios = results.claims().stream()
                .flatMapToDouble(claim ->
                        DoubleStream.of(claim.published(), Objects.requireNonNullElse(claim.publishedHigh(), 0.0)));
        return DoubleStream.concat(fractions, ratios).allMatch(value -> value >= 0 && Double.isFinite(value))
                ? Optional.empty()
                : Optional.of("a margin, threshold, failure rate or published ratio is negative or not finite");
    }

    private static boolean negative(Run run) {
        return run.startupNs() < 0
                || Objects.requireNonNullElse(run.groups(), List.<GroupTime>of()).stream()
                        .anyMatch(time -> !(time.steadyError() >= 0
                                && time.cpuError() >= 0
                                && time.steadyError() + time.cpuError() < 100))
                || Arrays.stream(Metric.values())
                        .map(metric -> metric.of(run))
                        .anyMatch(value -> value != null && value < 0);
    }
}
