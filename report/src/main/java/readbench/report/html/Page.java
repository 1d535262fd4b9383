package readbench.report.html;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import readbench.report.analysis.Analysis;
import readbench.report.analysis.Findings;
import readbench.report.analysis.HostTable;
import readbench.report.analysis.Ranking;
import readbench.report.analysis.Row;
import readbench.report.model.Case;
import readbench.report.model.Metric;
import readbench.report.text.Figures;
import readbench.report.words.HostText;
import readbench.report.words.SweepText;
import readbench.report.words.WorkloadSentence;

/** The whole page, as its templates need it. */
record Page(List<HostPart> hosts, List<HostTable> shared, Palette palette) {

    static Page of(List<Analysis> analyses) {
        List<String> names = HostText.names(analyses);
        List<HostPart> hosts = new ArrayList<>();
        for (Analysis analysis : analyses) {
            hosts.add(new HostPart(hosts.size(), names.get(hosts.size()), analysis));
        }
        List<String> runtimes = analyses.stream()
                .flatMap(analysis -> analysis.results().cases().stream())
                .map(Case::runtime)
                .distinct()
                .toList();
        return new Page(hosts, HostTable.of(analyses), new Palette(runtimes));
    }

    /** With one workload on one host, its sentence and its advice lead the page. */
    boolean single() {
        return workloads().count() == 1;
    }

    boolean acrossHosts() {
        return hosts.size() > 1;
    }

    String title() {
        List<String> sentences = workloads()
                .map(Findings::workload)
                .map(WorkloadSentence::of)
                .distinct()
                .toList();
        Analysis first = hosts.getFirst().analysis();
        String subject = Figures.count(sentences.size(), "workload");
        if (!first.claims().isEmpty()) {
            subject = "Published experiments, measured again";
        } else if (sentences.size() == 1) {
            subject = sentences.getFirst();
        } else if (first.series().size() == 1) {
            subject += ": " + SweepText.title(first.series().getFirst());
        }
        return acrossHosts() ? hosts.size() + " hosts side by side: " + subject : subject;
    }

    /** For data-pages: a table across hosts is shown with any of the workloads that it draws on. */
    String workloadIds(HostTable table) {
        return table.lines().stream()
                .flatMap(line -> line.cells().keySet().stream())
                .distinct()
                .map(host -> hosts.get(host).workloadId(table.workload().name()))
                .collect(joining(" "));
    }

    List<String> hostNames() {
        return hosts.stream().map(HostPart::label).toList();
    }

    List<Metric> metrics() {
        return workloads()
                .flatMap(findings -> findings.rankings().stream())
                .map(Ranking::metric)
                .distinct()
                .sorted()
                .toList();
    }

    /** The runtimes that have a measured case. */
    List<String> runtimes() {
        return measured().map(row -> row.of().runtime()).distinct().toList();
    }

    List<String> styles() {
        return measured().map(row -> row.of().style()).distinct().toList();
    }

    private Stream<Row> measured() {
        return workloads()
                .flatMap(findings -> findings.rows().stream())
                .filter(row -> row.of().ranked());
    }

    private Stream<Findings> workloads() {
        return hosts.stream().flatMap(host -> host.analysis().workloads().stream());
    }
}
