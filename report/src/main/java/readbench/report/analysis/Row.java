package readbench.report.analysis;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import readbench.report.model.Case;
import readbench.report.model.Claim;
import readbench.report.model.Concurrency;
import readbench.report.model.Results;
import readbench.report.model.RuntimeInfo;
import readbench.report.model.Status;
import readbench.report.model.Style;

/**
 * A case with what is needed to name it.
 *
 * @param index its place in the results' cases
 * @param method its style and concurrency, such as "await (16 at once)"
 * @param label its runtime and method; it names the place too where places are mixed
 */
public record Row(int index, Case of, RuntimeInfo runtime, String method, String label, boolean tuned) {

    public static Map<String, List<Row>> byWorkload(Results results) {
        Map<String, RuntimeInfo> runtimes = results.runtimes().stream().collect(toMap(RuntimeInfo::name, info -> info));
        boolean mixed = placesMixed(results);
        Set<List<String>> concurrent = results.cases().stream()
                .filter(of -> !of.concurrency().equals(Concurrency.ONE))
                .map(of -> List.of(of.runtime(), of.style()))
                .collect(toSet());
        return IntStream.range(0, results.cases().size())
                .mapToObj(index -> {
                    Case of = results.cases().get(index);
                    RuntimeInfo runtime = Objects.requireNonNull(runtimes.get(of.runtime()));
                    boolean tuned = runtime.styles().stream()
                            .anyMatch(style -> style.tuned() && style.name().equals(of.style()));
                    String place = mixed ? " [" + of.where().word() + "]" : "";
                    String method = concurrent.contains(List.of(of.runtime(), of.style())) ? method(of) : of.style();
                    return new Row(index, of, runtime, method, of.runtime() + " " + method + place, tuned);
                })
                .collect(groupingBy(row -> row.of().workload()));
    }

    static boolean placesMixed(Results results) {
        return results.cases().stream()
                        .filter(of -> of.status() != Status.SKIPPED)
                        .map(Case::where)
                        .distinct()
                        .count()
                > 1;
    }

    /** Whether it is the user's code. */
    public boolean ownCode() {
        return style().map(style -> style.code() != null).orElse(false);
    }

    public Optional<Style> style() {
        return runtime.styles().stream()
                .filter(style -> style.name().equals(of.style()))
                .findFirst();
    }

    /** For a row that is not ranked: "failed", "skipped" or "not run". */
    public String state() {
        return of.status() == Status.OK ? "not run" : of.status().word();
    }

    /** For a row that is not ranked: why. */
    public String cause() {
        return Objects.requireNonNullElse(of.reason(), "measuring had not reached it");
    }

    /** What identifies it in any result. */
    public Claim.Side key() {
        return keyOn(of.runtime());
    }

    Claim.Side keyOn(String otherRuntime) {
        return new Claim.Side(of.workload(), otherRuntime, of.style(), of.concurrency());
    }

    private static String method(Case of) {
        return of.style()
                + (of.concurrency().equals(Concurrency.AUTO)
                        ? ""
                        : " (" + of.concurrency().phrase() + ")");
    }
}
