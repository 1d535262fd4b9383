package readbench.report.format;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import readbench.report.analysis.Analysis;
import readbench.report.analysis.HostTable;
import readbench.report.model.Results;
import readbench.report.words.Command;
import readbench.report.words.GateText;
import readbench.report.words.HostText;
import readbench.report.words.Sentence;
import readbench.report.words.Setup;

/** A summary to paste in an issue: the findings, the set-up and the command that reruns it. */
final class MarkdownSummary {
    private MarkdownSummary() {}

    static String render(List<Analysis> analyses) {
        Markdown out = new Markdown();
        List<String> names = HostText.names(analyses);
        if (analyses.size() > 1) {
            out.title("Readbench: " + analyses.size() + " results side by side");
            HostTable.of(analyses).forEach(table -> sideBySide(out, names, table));
        }
        for (int host = 0; host < analyses.size(); host++) {
            Results results = analyses.get(host).results();
            out.title("Readbench on " + names.get(host) + (results.complete() ? "" : " (partial)"));
            out.list("Gate", GateText.lines(results).stream().map(Sentence::new).toList());
            new Sections(out, analyses.get(host)).write();
            setup(out, results);
        }
        return out.toString();
    }

    private static void sideBySide(Markdown out, List<String> labels, HostTable table) {
        List<List<String>> rows = new ArrayList<>();
        rows.add(Stream.concat(Stream.of("case"), labels.stream()).toList());
        for (HostTable.CaseLine line : table.lines()) {
            rows.add(Stream.concat(
                            Stream.of(line.row().label()),
                            IntStream.range(0, labels.size()).mapToObj(host -> HostText.cell(table, line, host)))
                    .toList());
        }
        out.heading(table.workload().name() + ": " + table.workload().metric().title());
        out.paragraph(HostText.ratios(table, labels));
        out.table("l" + "r".repeat(labels.size()), labels.size() + 1, rows);
    }

    private static void setup(Markdown out, Results results) {
        out.heading("Set-up");
        out.paragraph(Setup.host(results.host()) + ". Readbench " + results.version() + ", " + results.started()
                + ", seed " + results.seed() + ".");
        out.list(
                "Runtimes",
                results.runtimes().stream()
                        .map(runtime -> new Sentence(runtime.name() + ": " + Setup.runtime(runtime)))
                        .toList());
        out.paragraph(String.join(" ", Setup.method(results)) + " To run it again:");
        out.command(Command.rerun(results));
    }
}
