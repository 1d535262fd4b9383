package readbench.report.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLEncoder;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import readbench.report.analysis.Analysis;
import readbench.report.analysis.Findings;
import readbench.report.analysis.Row;
import readbench.report.model.Case;
import readbench.report.model.Metric;
import readbench.report.model.Run;
import readbench.report.text.Printable;
import readbench.report.words.HostText;
import readbench.report.words.NoteText;

/** Go's benchmark text, a line for each run. An operation is one pass. */
final class BenchstatExport {
    private BenchstatExport() {}

    static String render(List<Analysis> analyses) {
        List<String> hosts = HostText.names(analyses);
        List<String> lines = new ArrayList<>();
        for (int host = 0; host < hosts.size(); host++) {
            // benchstat keeps lines under different values of a key apart, so hosts are never pooled.
            lines.add("host: " + hosts.get(host));
            NoteText.partial(analyses.get(host)).ifPresent(note -> lines.add("# " + note));
            for (Findings findings : analyses.get(host).workloads()) {
                findings.rows().forEach(row -> add(lines, row));
            }
            lines.add("");
        }
        return Printable.text(lines);
    }

    private static void add(List<String> lines, Row row) {
        if (!row.of().ranked()) {
            lines.add("# " + row.of().workload() + ": " + row.label() + " " + row.state() + ": " + row.cause());
            return;
        }
        row.of().runs().forEach(run -> lines.add(line(row.of(), run)));
    }

    /** The name ends in a word, since benchstat would take a trailing "-8" for a CPU count. */
    private static String line(Case of, Run run) {
        Metric pass = run.steadyNs() == null ? Metric.FIRST : Metric.STEADY;
        return "BenchmarkPass/workload=" + encoded(of.workload()) + "/runtime=" + encoded(of.runtime())
                + "/style=" + encoded(of.style()) + "/concurrency=" + of.concurrency() + "/pass="
                + (Boolean.FALSE.equals(run.settled()) ? "unsettled" : pass.word())
                + " " + Math.max(1, run.steadyPasses())
                + " " + pass.of(run) + " ns/op"
                + " " + Metric.ONE_SHOT.of(run) + " one-shot-ns/op"
                + " " + Metric.FIRST.of(run) + " first-ns/op"
                + " " + Metric.CPU.of(run) + " cpu-ns/op"
                + " " + Metric.MEMORY.of(run) + " peak-B/op" + optional(run.stallNs(), "stall-ns/op")
                + optional(run.retainedRssBytes(), "retained-B/op");
    }

    private static String optional(@Nullable Long figure, String unit) {
        return figure == null ? "" : " " + figure + " " + unit;
    }

    private static String encoded(String name) {
        return URLEncoder.encode(name, UTF_8);
    }
}
