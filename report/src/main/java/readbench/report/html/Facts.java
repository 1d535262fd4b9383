package readbench.report.html;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import readbench.report.analysis.ReadingShare;
import readbench.report.analysis.Row;
import readbench.report.model.Host;
import readbench.report.model.Operation;
import readbench.report.model.Results;
import readbench.report.model.Run;
import readbench.report.model.RuntimeInfo;
import readbench.report.model.Style;
import readbench.report.model.Verification;
import readbench.report.model.Workload;
import readbench.report.text.Figures;

/** Lists of named facts, for a case, a runtime and a host. What is not known is left out. */
final class Facts {
    private final Map<String, String> known = new LinkedHashMap<>();

    private Facts() {}

    static Map<String, String> of(Row row, Workload workload) {
        Facts facts = new Facts();
        row.style().ifPresent(style -> {
            facts.add(workload.work().op() == Operation.READ || row.ownCode() ? "API" : "API for bytes", style.api());
            facts.add("I/O done by", style.io());
            facts.add("Code's SHA-256", style.code(), Style.OwnCode::sha256);
        });
        facts.add("Verified", verified(row, workload));
        Verification verification = row.of().verification();
        if (verification != null) {
            facts.add("Most in flight", verification.inFlight() == 0 ? null : verification.inFlight(), Figures::count);
            facts.add("Peak threads", verification.peakThreads(), Figures::count);
            facts.add("Stall in a fresh process", verification.stallNs(), ns -> Figures.time(ns));
            facts.add("Copies", verification.cloned(), cloned -> cloned ? "cloned by the system" : "written in full");
        }
        ReadingShare.of(row).ifPresent(reading -> facts.add("Share that is reading", Figures.percent(reading.share())));
        List<Run> runs = row.of().getFullRuns();
        facts.add("Mean start-up", mean(runs, Run::startupNs), Figures::time);
        facts.add("Mean user CPU", mean(runs, Run::userNs), Figures::time);
        facts.add("Mean system CPU", mean(runs, Run::systemNs), Figures::time);
        facts.add("Mean context switches", mean(runs, Run::contextSwitches), count -> Figures.count(Math.round(count)));
        facts.add(
                "Mean idle memory",
                mean(runs, run -> run.idleRssBytes() == 0 ? null : run.idleRssBytes()),
                Figures::bytes);
        return facts.known;
    }

    static Map<String, String> of(RuntimeInfo runtime) {
        Facts facts = new Facts();
        facts.add("Version", Objects.requireNonNullElse(runtime.version(), "not found"));
        facts.add("Kind", runtime.kind().equals(runtime.name()) ? null : runtime.kind());
        facts.add("Engine", runtime.engine());
        facts.add("Place", runtime.where().word());
        facts.add("Flags", String.join(" ", runtime.flags()));
        new TreeMap<>(runtime.env()).forEach((name, value) -> facts.known.put("$" + name, value));
        facts.add("Open-file limit", runtime.openFiles(), Figures::count);
        facts.add("Executable's SHA-256", runtime.executableSha256());
        new TreeMap<>(runtime.facts()).forEach(facts::add);
        return facts.known;
    }

    static Map<String, String> of(Results results) {
        Facts facts = new Facts();
        Host host = results.host();
        facts.add("Processor", host.cpu() + " (" + host.arch() + "), " + Figures.count(host.cores(), "core"));
        facts.add("Memory", Figures.bytes(host.memoryBytes()));
        facts.add("System", host.os() + " " + host.kernel());
        facts.add("File system", host.fileSystem());
        facts.add("Started", results.started());
        facts.add("Took", Figures.time(results.wallNs()));
        facts.add("Readbench", results.version() + ", seed " + results.seed());
        return facts.known;
    }

    private static String verified(Row row, Workload workload) {
        Run run = row.of().runs().getFirst();
        if (!workload.work().op().usesFiles()) {
            return "The fingerprint of " + Figures.count(run.files(), "repeat") + ", in every pass.";
        }
        String timed = workload.work().bail()
                ? "That each timed pass stopped at a planned failure."
                : "The fingerprint of " + Figures.count(run.files(), "file") + ", in every pass.";
        return row.of().verification() == null
                ? timed + " The untimed check of every byte has not run."
                : timed + " A checksum of every result, and any limit on operations in flight, in an untimed pass.";
    }

    private static @Nullable Double mean(List<Run> runs, Function<Run, @Nullable Long> figure) {
        var sum = runs.stream()
                .map(figure)
                .filter(Objects::nonNull)
                .mapToLong(Long::longValue)
                .summaryStatistics();
        return sum.getCount() == 0 ? null : sum.getAverage();
    }

    private void add(String name, @Nullable String value) {
        if (value != null && !value.isEmpty()) {
            known.put(name, value);
        }
    }

    private <T> void add(String name, @Nullable T value, Function<T, String> text) {
        add(name, value == null ? null : text.apply(value));
    }
}
