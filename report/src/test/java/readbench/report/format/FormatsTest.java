package readbench.report.format;

import static org.assertj.core.api.Assertions.assertThat;
import static readbench.report.ResultsBuilder.around;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.html.HtmlRenderer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import readbench.report.ResultsBuilder;
import readbench.report.analysis.Analysis;
import readbench.report.model.Results;
import readbench.report.store.ResultsFile;
import readbench.report.words.Diff;
import readbench.report.words.GateText;
import tools.jackson.dataformat.csv.CsvMapper;
import tools.jackson.dataformat.csv.CsvSchema;

class FormatsTest {

    @ParameterizedTest
    @ValueSource(strings = {"de-DE", "tr-TR", "ar-EG"})
    void everyOutputIsTheSameInEveryLocale(String tag) {
        Results results = named("IO").build();
        String expected = allText(results);
        Locale before = Locale.getDefault();
        Locale.setDefault(Locale.forLanguageTag(tag));
        try {
            assertThat(allText(results)).isEqualTo(expected);
        } finally {
            Locale.setDefault(before);
        }
    }

    @Test
    void noOutputCanSteerATerminal() {
        String text = allText(
                named("a\u001b[2J\u009b\u0007\r\b" + Character.toString(0x202e) + "z")
                        .build(),
                false);

        assertThat(text).contains("a\\u001b[2J").doesNotContainPattern("[\\p{Cc}\\p{Cf}&&[^\\n]]");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "a|b",
                "</script><b>",
                "*x* _y_ `z` ~~s~~",
                "[x](y) ![i](j)",
                "- x",
                "1. x",
                "# x",
                "a\\|b",
                "&amp;",
                "```"
            })
    void namesStayTextInMarkdown(String name) {
        String plain = markdownAsHtml("plain").replaceAll("(?s)<pre>.*</pre>", "");
        String escaped = name.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;");

        assertThat(markdownAsHtml(name).replaceAll("(?s)<pre>.*</pre>", "")).isEqualTo(plain.replace("plain", escaped));
        assertThat(markdownAsHtml(name)).endsWith("'" + escaped + "'\n</code></pre>\n");
    }

    @Test
    void namesStayTextInCsv() {
        assertThat(csv(named("a,\"b\"\nc").build()).getFirst()).containsEntry("runtime", "a,\"b\"\nc");
        for (String formula : List.of("=1+1", "+1", "-1", "@SUM(A1)", " =1")) {
            assertThat(csv(named(formula).build()).stream().flatMap(line -> line.values().stream()))
                    .contains("'" + formula)
                    .noneMatch(cell -> cell.startsWith(formula) && !cell.matches("-[0-9.]+"));
        }
    }

    @Test
    void csvHasALineForEachCaseAndMetric() {
        List<Map<String, String>> lines = csv(new ResultsBuilder()
                .ok("go", "sync", 1, 4, 4)
                .ok("node", "await", "all", 10, 10)
                .failed("java", "sync", 1, "EMFILE")
                .build());

        assertThat(lines).hasSize(11);
        assertThat(lines.get(5))
                .containsAllEntriesOf(Map.of(
                        "concurrency",
                        "all",
                        "metric",
                        "steady",
                        "centre",
                        "10000000",
                        "baseline",
                        "go sync",
                        "ratio",
                        "2.5",
                        "saving",
                        "-6000000",
                        "verdict",
                        "slower"));
        assertThat(lines.getLast()).containsAllEntriesOf(Map.of("status", "failed", "reason", "EMFILE", "centre", ""));
    }

    @ParameterizedTest
    @ValueSource(ints = {4, 16, 26})
    void theTerminalSummaryFitsEightyColumns(int nameLength) {
        String summary =
                TerminalSummary.render(Analysis.of(named("n".repeat(nameLength)).build()), false, "compare");

        assertThat(summary.lines()).allMatch(line -> line.length() <= 80);
        assertThat(summary).contains("── tuned ──", "2.00× (1.95–2.05)", "failed:", "Across runtimes.", "holds");
    }

    @Test
    void colourChangesNoWord() {
        Analysis analysis = Analysis.of(named("n").build());
        String coloured = TerminalSummary.render(analysis, true, "compare");

        assertThat(coloured).contains("\033[31mslower\033[0m");
        assertThat(coloured.replaceAll("\033\\[\\d+m", ""))
                .isEqualTo(TerminalSummary.render(analysis, false, "compare"));
    }

    @Test
    void hostsStandSideBySideAndAreNeverPooled() {
        Analysis laptop = Analysis.of(new ResultsBuilder()
                .host("laptop")
                .ok("go", "sync", 1, around(4))
                .ok("node", "sync", 1, around(8))
                .build());
        Analysis server = Analysis.of(new ResultsBuilder()
                .host("server")
                .failed("go", "sync", 1, "EMFILE")
                .ok("node", "sync", 1, around(2))
                .build());

        assertThat(Format.MD.render(List.of(laptop, server)))
                .contains(
                        "| case | laptop | server |",
                        "| go sync | 4.00 ms | failed |",
                        "| node sync | 8.00 ms | 2.00 ms (0.250×) |",
                        "server has 0.250× the steady time of laptop",
                        "Not controlled for drift",
                        "5 runs of each case");
        assertThat(Format.BENCHSTAT.render(List.of(laptop, laptop)))
                .contains("host: A (laptop)\n", "host: B (laptop)\n");
    }

    /** Results with the name in every place that holds the user's words. */
    static ResultsBuilder named(String name) {
        return new ResultsBuilder()
                .host(name)
                .command("--runtime", name)
                .workload(name, 1000, 2732)
                .env(name, name, name)
                .ok(name, name, 1, around(4))
                .ok("node", name, 1, around(8))
                .ok("node", "tuned", "auto", around(1))
                .failed(name, name, "all", name)
                .claim(name, 1.9, null, 1, 0);
    }

    static String allText(Results results) {
        return allText(results, true);
    }

    private static String allText(Results results, boolean withJson) {
        Analysis analysis = Analysis.of(results);
        List<String> formats = Arrays.stream(Format.values())
                .filter(format -> format != Format.HTML)
                .map(format -> format.render(List.of(analysis, analysis)))
                .toList();
        return String.join("", formats)
                + TerminalSummary.render(analysis, false, "compare")
                + Diff.of(results, results, null, ResultsBuilder.NO_GATE, List.of())
                        .text()
                + GateText.lines(results)
                + (withJson ? ResultsFile.toJson(analysis.results()) : "");
    }

    private static String markdownAsHtml(String name) {
        var tables = List.of(TablesExtension.create());
        String markdown = Format.MD.render(List.of(Analysis.of(named(name).build())));
        return HtmlRenderer.builder()
                .extensions(tables)
                .build()
                .render(Parser.builder().extensions(tables).build().parse(markdown));
    }

    private static List<Map<String, String>> csv(Results results) {
        return new CsvMapper()
                .readerForMapOf(String.class)
                .with(CsvSchema.emptySchema().withHeader())
                .<Map<String, String>>readValues(Format.CSV.render(List.of(Analysis.of(results))))
                .readAll();
    }
}
