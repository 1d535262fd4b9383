package readbench.report.html;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toMap;

import java.util.Collection;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import readbench.report.analysis.Entry;
import readbench.report.analysis.Findings;
import readbench.report.analysis.Ranking;
import readbench.report.analysis.Row;
import readbench.report.model.Metric;
import readbench.report.model.Rules;
import tools.jackson.databind.json.JsonMapper;

/** Regroups a workload's findings into the rows that the page shows. */
final class Tables {
    private Tables() {}

    /** One case by every metric that it has. */
    record Measured(Row row, Map<Metric, Entry> entries) {}

    /** The measured cases, in the order of the workload's own metric. */
    static List<Measured> measured(Findings findings) {
        Map<Integer, Measured> cases = new LinkedHashMap<>();
        findings.headline().ifPresent(ranking -> add(ranking, cases));
        findings.rankings().forEach(ranking -> add(ranking, cases));
        return List.copyOf(cases.values());
    }

    /** The cases with no figures; those with the same cause are together. */
    static Collection<List<Row>> unranked(Findings findings) {
        return findings.unranked().stream()
                .collect(groupingBy(row -> List.of(row.state(), row.cause()), LinkedHashMap::new, toList()))
                .values();
    }

    /** Each case's entries when its runtime is judged alone. Empty where that would change nothing. */
    static Map<Integer, Map<Metric, Entry>> withinRuntimes(Findings findings, Rules rules) {
        Map<Integer, Measured> cases = new HashMap<>();
        if (rules.baseline() == null
                && findings.rows().stream()
                                .map(row -> row.of().runtime())
                                .distinct()
                                .count()
                        > 1) {
            findings.rankings().forEach(ranking -> ranking.withinRuntimes(rules).forEach(own -> add(own, cases)));
        }
        return cases.values().stream().collect(toMap(one -> one.row().index(), Measured::entries));
    }

    /** For data-of: what the filters must leave for something about these cases to be shown. Null for no cases. */
    static @Nullable String subjects(List<Row> rows) {
        return rows.isEmpty()
                ? null
                : JsonMapper.shared()
                        .writeValueAsString(rows.stream()
                                .map(row -> Map.of(
                                        "runtime",
                                        row.of().runtime(),
                                        "style",
                                        row.of().style()))
                                .map(TreeMap::new)
                                .distinct()
                                .toList());
    }

    private static void add(Ranking ranking, Map<Integer, Measured> cases) {
        for (Entry entry : ranking.entries()) {
            cases.computeIfAbsent(entry.row().index(), _ -> new Measured(entry.row(), new EnumMap<>(Metric.class)))
                    .entries()
                    .put(ranking.metric(), entry);
        }
    }
}
