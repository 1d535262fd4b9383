package readbench.report.words;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toSet;

import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import readbench.report.analysis.Entry;
import readbench.report.analysis.Judgement;
import readbench.report.analysis.Knee;
import readbench.report.model.Case;
import readbench.report.model.Concurrency;
import readbench.report.model.Metric;
import readbench.report.model.Results;
import readbench.report.model.Workload;

/** The command that would decide among some cases, and about how long it takes. */
final class MoreRuns {
    private static final int LEAST = 5;
    private static final int MOST = 100;

    private MoreRuns() {}

    /** @param open each against the best */
    static Sentence toDecide(Results results, Metric metric, List<Judgement> open) {
        List<Entry> cases = Stream.concat(
                        Stream.of(open.getFirst().pair().baseline()),
                        open.stream().map(Judgement::subject))
                .toList();
        return toDecide(
                results,
                metric,
                cases,
                open.stream()
                        .mapToInt(judged -> judged.runsToDecide(results.rules().margin()))
                        .max()
                        .orElseThrow());
    }

    /** Four times the runs at least halve the intervals. */
    static Sentence toDecide(Results results, Metric metric, Knee knee) {
        return toDecide(
                results,
                metric,
                knee.candidates(),
                4 * knee.best().summary().values().size());
    }

    private static Sentence toDecide(Results results, Metric metric, List<Entry> cases, int needed) {
        int done = cases.stream()
                .mapToInt(entry -> entry.summary().values().size())
                .max()
                .orElseThrow();
        int runs =
                Math.clamp(Math.ceilDiv(Math.max(needed, 2L * done), LEAST) * LEAST, LEAST, Math.max(MOST, 2 * done));
        List<Case> wanted = cases.stream().map(entry -> entry.row().of()).toList();
        Workload workload = results.findWorkload(wanted.getFirst());
        Command command = Command.createFollowUp(results, workload);
        boolean quick =
                metric.fromFirstPass() && !workload.work().withQuick(false).firstPassOnly();
        if (quick) {
            command = command.with("--metric", metric.word()).withSwitch("--quick", true);
        }
        Predicate<Case> kept = of -> of.workload().equals(workload.name());
        for (Map.Entry<String, Function<Case, String>> option :
                narrowable(results, wanted).entrySet()) {
            List<String> values = wanted.stream()
                    .map(option.getValue())
                    .filter(value -> !value.equals("auto"))
                    .distinct()
                    .toList();
            if (!values.isEmpty()) {
                command = command.with(option.getKey(), String.join(",", values));
                kept = kept.and(of -> values.contains(option.getValue().apply(of))
                        || option.getValue().apply(of).equals("auto"));
            }
        }
        double nanos = runs
                * results.cases().stream()
                        .filter(kept)
                        .mapToDouble(of -> of.getFullRuns().stream()
                                .mapToLong(run -> quick ? run.estimateFirstPassRunNs() : run.processNs())
                                .average()
                                .orElse(0))
                        .sum();
        return new Sentence(
                "About " + Words.duration(Duration.ofNanos((long) nanos)) + " more "
                        + (needed > runs ? "would narrow it:" : "should decide it:"),
                command.with("--runs", Integer.toString(runs)));
    }

    /**
     * The options that can narrow the command to these cases. There are none with a baseline, which might be left out,
     * or with the user's files, which always run. A variant needs its own --runtime.
     */
    private static Map<String, Function<Case, String>> narrowable(Results results, List<Case> wanted) {
        Map<String, Function<Case, String>> options = new LinkedHashMap<>();
        boolean ownCode = results.runtimes().stream()
                .flatMap(runtime -> runtime.styles().stream())
                .anyMatch(style -> style.code() != null);
        if (results.rules().baseline() != null || ownCode) {
            return options;
        }
        // Without such a file, a runtime's settings are only inherited variables, which no option refers to.
        boolean hasSettingsFile = results.command().stream().anyMatch(word -> word.matches("--(config|suite).*"));
        if (results.runtimes().stream()
                        .allMatch(runtime -> runtime.name().equals(runtime.kind())
                                && (!hasSettingsFile || runtime.settings().isEmpty()))
                && results.command().stream().noneMatch(word -> word.matches(".*@.*|--(env|flag|inherit|open-files).*"))
                && results.runtimes().size()
                        > wanted.stream().map(Case::runtime).distinct().count()) {
            options.put("--runtime", Case::runtime);
        }
        options.put("--style", Case::style);
        // A sequential style runs at any --concurrency, so listing its 1 would only add cases to the other styles.
        boolean isOneSwept = results.cases().stream()
                .filter(of -> of.workload().equals(wanted.getFirst().workload()))
                .collect(groupingBy(of -> List.of(of.runtime(), of.style()), mapping(Case::concurrency, toSet())))
                .values()
                .stream()
                .anyMatch(limits -> limits.size() > 1 && limits.contains(Concurrency.ONE));
        options.put(
                "--concurrency",
                of -> (of.concurrency().equals(Concurrency.ONE) && !isOneSwept ? Concurrency.AUTO : of.concurrency())
                        .toString());
        return options;
    }
}
