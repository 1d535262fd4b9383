package readbench.report.format;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import readbench.report.analysis.Analysis;
import readbench.report.analysis.Entry;
import readbench.report.analysis.Findings;
import readbench.report.analysis.Ranking;
import readbench.report.analysis.Row;
import readbench.report.model.Comparison;
import readbench.report.model.Metric;
import readbench.report.stats.Summary;
import readbench.report.text.Printable;
import readbench.report.words.HostText;
import readbench.report.words.NoteText;
import tools.jackson.dataformat.csv.CsvMapper;
import tools.jackson.dataformat.csv.CsvSchema;

/** A line for each case and metric, and one for each case that has no figures. */
final class CsvExport {
    private static final List<String> COLUMNS = List.of(
            "host",
            "workload",
            "runtime",
            "style",
            "concurrency",
            "group",
            "where",
            "status",
            "reason",
            "metric",
            "unit",
            "runs",
            "centre",
            "low",
            "high",
            "best",
            "worst",
            "mean",
            "median",
            "settled",
            "baseline",
            "ratio",
            "ratio_low",
            "ratio_high",
            "saving",
            "verdict",
            "note");

    /** What a spreadsheet would take for a formula. */
    private static final Pattern FORMULA = Pattern.compile("\\s*[=+@-]");

    private CsvExport() {}

    static String render(List<Analysis> analyses) {
        List<String> hosts = HostText.names(analyses);
        List<Map<String, String>> lines = new ArrayList<>();
        for (int host = 0; host < hosts.size(); host++) {
            int first = lines.size();
            for (Findings findings : analyses.get(host).workloads()) {
                Map<Integer, Row> rows = findings.rows().stream().collect(toMap(Row::index, row -> row));
                for (Ranking ranking : findings.rankings()) {
                    for (Entry entry : ranking.entries()) {
                        Map<String, String> line = names(hosts.get(host), entry.row());
                        figures(line, ranking.metric(), entry);
                        if (entry.comparison() != null) {
                            comparison(line, entry.comparison(), rows);
                        }
                        lines.add(line);
                    }
                }
                for (Row row : findings.unranked()) {
                    lines.add(names(hosts.get(host), row));
                }
            }
            String note = text(NoteText.partial(analyses.get(host)).orElse(""));
            lines.subList(first, lines.size()).forEach(line -> line.put("note", note));
        }
        CsvSchema schema = CsvSchema.builder()
                .addColumns(COLUMNS, CsvSchema.ColumnType.STRING)
                .build()
                .withHeader();
        return new CsvMapper().writer(schema).writeValueAsString(lines);
    }

    private static Map<String, String> names(String host, Row row) {
        Map<String, String> line = new HashMap<>();
        line.put("host", text(host));
        line.put("workload", text(row.of().workload()));
        line.put("runtime", text(row.of().runtime()));
        line.put("style", text(row.of().style()));
        line.put("concurrency", row.of().concurrency().toString());
        line.put("group", row.tuned() ? "tuned" : "everyday");
        line.put("where", row.of().where().word());
        line.put("status", row.of().ranked() ? "ok" : row.state());
        line.put("reason", row.of().ranked() ? "" : text(row.cause()));
        return line;
    }

    private static void figures(Map<String, String> line, Metric metric, Entry entry) {
        Summary summary = entry.summary();
        line.put("metric", metric.word());
        line.put("unit", metric.inBytes() ? "bytes" : "ns");
        line.put("runs", Integer.toString(summary.values().size()));
        line.put("centre", number(summary.centre().value()));
        line.put("low", number(summary.centre().low()));
        line.put("high", number(summary.centre().high()));
        line.put("best", number(summary.best()));
        line.put("worst", number(summary.worst()));
        line.put("mean", number(summary.mean()));
        line.put("median", number(summary.median()));
        line.put("settled", Boolean.toString(entry.settled()));
    }

    private static void comparison(Map<String, String> line, Comparison comparison, Map<Integer, Row> rows) {
        line.put(
                "baseline",
                text(Objects.requireNonNull(rows.get(comparison.baseline())).label()));
        line.put("ratio", number(comparison.ratio()));
        line.put("ratio_low", number(comparison.low()));
        line.put("ratio_high", number(comparison.high()));
        line.put("saving", number(comparison.saving()));
        line.put(
                "verdict",
                comparison.verdict() == null ? "" : comparison.verdict().word());
    }

    private static String number(@Nullable Double value) {
        return value == null
                ? ""
                : BigDecimal.valueOf(value)
                        .round(new MathContext(12))
                        .stripTrailingZeros()
                        .toPlainString();
    }

    /** CSV can quote a newline, so that stays as it is. */
    private static String text(String plain) {
        String text = Arrays.stream(plain.split("\n", -1)).map(Printable::line).collect(joining("\n"));
        return FORMULA.matcher(text).lookingAt() ? "'" + text : text;
    }
}
