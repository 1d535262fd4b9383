package readbench.report.words;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import readbench.report.analysis.Analysis;
import readbench.report.model.Host;
import readbench.report.model.Results;
import readbench.report.model.Rules;
import readbench.report.model.RuntimeInfo;
import readbench.report.text.Figures;

/** Where and how a result was measured, in words. */
public final class Setup {
    private Setup() {}

    public static String host(Host host) {
        return host.cpu() + ", " + Figures.count(host.cores(), "core") + ", "
                + Figures.bytes(host.memoryBytes()) + ", " + host.os() + " " + host.kernel() + " "
                + host.arch() + ", " + host.fileSystem();
    }

    /** Its version, engine, place and settings; not its name. */
    public static String runtime(RuntimeInfo runtime) {
        if (runtime.version() == null) {
            return "not available";
        }
        Stream<String> facts = Stream.of(
                (runtime.kind().equals(runtime.name()) ? "" : runtime.kind() + " ") + runtime.version(),
                runtime.engine(),
                runtime.where().word());
        return Stream.concat(facts.filter(Objects::nonNull), runtime.settings().stream())
                .collect(joining(", "));
    }

    /** What a saved chart says of where it was measured, and of what weakens the whole result. */
    public static List<String> credits(Analysis analysis, String hostName) {
        Results results = analysis.results();
        Stream<String> setup = Stream.of(
                hostName + host(results.host()),
                results.runtimes().stream()
                        .filter(runtime -> runtime.version() != null)
                        .map(runtime -> runtime.name()
                                + (runtime.name().equals(runtime.kind()) ? " " : ": ")
                                + runtime(runtime))
                        .collect(joining("; ")),
                "Readbench " + results.version() + ", " + results.started() + "."
                        + (results.runtimes().stream().anyMatch(RuntimeInfo::bridged)
                                ? " GraalJS rows measure Readbench's own fs bridge."
                                : ""));
        return Stream.concat(analysis.notes().stream().map(NoteText::of), setup).toList();
    }

    /** What each ratio is taken against. */
    public static String reference(Results results) {
        String baseline = results.rules().baseline();
        if (baseline == null) {
            return "the best case that is not tuned";
        }
        return results.runtimes().stream().anyMatch(runtime -> runtime.name().equals(baseline))
                ? "the same case on " + baseline
                : baseline + " at the same concurrency, or else at its best";
    }

    /** How to read the figures, in a few sentences. */
    public static List<String> method(Results results) {
        Rules rules = results.rules();
        boolean turns =
                results.cases().stream().flatMap(row -> row.runs().stream()).anyMatch(run -> run.groups() != null);
        return List.of(
                "Each run has fresh processes, in shuffled rounds, and every pass's answer is checked."
                        + (turns
                                ? " Steady and CPU time come from short turns between warm processes, and their ratios are paired by round."
                                : ""),
                "Figures are geometric means of the runs. Each ratio is against " + reference(results)
                        + ", with a 95% interval.",
                "Faster and slower are corrected for the number of comparisons, and the intervals are not.",
                "Same means that the whole interval is within " + Figures.percent(rules.margin())
                        + ". Anything else is undecided.");
    }
}
