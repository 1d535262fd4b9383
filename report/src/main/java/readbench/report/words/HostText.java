package readbench.report.words;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import readbench.report.analysis.Analysis;
import readbench.report.analysis.HostTable;
import readbench.report.model.Host;
import readbench.report.model.Results;
import readbench.report.text.Figures;

/** Names for several results, and how they compare. */
public final class HostText {

    /** What may tell results apart, the most telling first. */
    private static final List<Function<Results, String>> DIFFERENCES = List.of(
            results -> Objects.requireNonNullElse(results.host().label(), ""),
            results -> results.host().os(),
            results -> results.host().arch(),
            results -> Figures.count(results.host().cores(), "core"),
            results -> results.host().cpu(),
            results -> Figures.bytes(results.host().memoryBytes()),
            results -> results.host().fileSystem(),
            results -> results.started().replaceFirst("T.*", ""),
            results -> results.started().replaceFirst(".*T(.....).*", "$1 UTC"));

    private HostText() {}

    /** A different name for each result: its label, or else a letter and the first thing that differs. */
    public static List<String> names(List<Analysis> hosts) {
        List<Results> all = hosts.stream().map(Analysis::results).toList();
        List<String> labels = all.stream().map(DIFFERENCES.getFirst()).toList();
        if (!labels.contains("") && Set.copyOf(labels).size() == labels.size()) {
            return labels;
        }
        if (all.size() == 1) {
            Host host = all.getFirst().host();
            return List.of(host.os() + " " + host.arch() + ", " + Figures.count(host.cores(), "core"));
        }
        Optional<Function<Results, String>> difference = DIFFERENCES.stream()
                .skip(1)
                .filter(each -> all.stream().map(each).distinct().count() > 1)
                .findFirst();
        return IntStream.range(0, all.size())
                .mapToObj(at -> Character.toString('A' + at % 26)
                        + (at < 26 ? "" : at / 26)
                        + Optional.of(labels.get(at))
                                .filter(label -> !label.isEmpty())
                                .or(() -> difference.map(each -> each.apply(all.get(at))))
                                .map(text -> " (" + text + ")")
                                .orElse(""))
                .toList();
    }

    public static String caution(HostTable table) {
        return "Not controlled for drift" + (table.sameMethod() ? "" : ", and measured by different methods")
                + ", so no verdict.";
    }

    /** One sentence for each host but the reference. */
    public static String ratios(HostTable table, List<String> names) {
        if (IntStream.range(0, names.size()).allMatch(host -> table.ratio(host).isEmpty())) {
            return "These results have no measured case in common, so each stands alone.";
        }
        return IntStream.range(0, names.size())
                        .boxed()
                        .flatMap(host -> table.ratio(host).stream()
                                .mapToObj(ratio -> names.get(host) + " has " + Figures.ratio(ratio) + " the "
                                        + Words.noun(table.workload().metric()) + " of " + names.get(table.reference())
                                        + ", on average. "))
                        .collect(joining())
                + caution(table);
    }

    /** The figure and its ratio to the reference, or why there is none. */
    public static String cell(HostTable table, HostTable.CaseLine line, int host) {
        HostTable.Cell cell = line.cells().get(host);
        if (cell == null || cell.entry() == null) {
            return cell == null ? "–" : cell.row().state();
        }
        return Figures.value(table.workload().metric(), cell.entry().value())
                + table.ratio(line, host).stream()
                        .mapToObj(ratio -> " (" + Figures.ratio(ratio) + ")")
                        .collect(joining())
                + (cell.entry().settled() ? "" : ", unsettled");
    }
}
