package readbench.report.html;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import readbench.report.analysis.Entry;
import readbench.report.analysis.Findings;
import readbench.report.analysis.HostTable;
import readbench.report.analysis.JudgedClaim;
import readbench.report.analysis.Standing;
import readbench.report.model.Claim;
import readbench.report.model.Metric;
import readbench.report.model.Rules;
import readbench.report.stats.Estimate;
import readbench.report.words.ClaimText;
import readbench.report.words.HostText;
import readbench.report.words.Setup;
import readbench.report.words.Words;
import tools.jackson.databind.json.JsonMapper;

/** What the page's script draws: {@code Data} in data.mjs, which describes each field. */
record PageData(Map<String, MetricData> metrics, List<HostData> hosts, List<SharedData> shared) {
    record MetricData(
            String title, String noun, String meaning, boolean bytes, boolean rate, String less, String more) {}

    record HostData(
            String label,
            List<String> credits,
            String baseline,
            String reference,
            double margin,
            Map<Integer, CaseData> cases,
            List<WorkloadData> workloads,
            List<SweepData> series,
            List<ClaimData> claims) {}

    record ClaimData(
            String suite,
            String text,
            String address,
            Estimate published,
            @Nullable Estimate measured,
            String publishedText,
            String measuredText,
            String verdict,
            boolean holds,
            boolean contradicted) {}

    record SharedData(int reference, String caution, List<List<Integer>> rows) {}

    /** JSON with no {@code <} in it, so that no label can end its script element or open a comment there. */
    static String json(Page page) {
        Map<String, MetricData> metrics = new LinkedHashMap<>();
        for (Metric metric : Metric.values()) {
            metrics.put(
                    metric.word(),
                    new MetricData(
                            metric.title(),
                            Words.noun(metric),
                            metric.meaning(),
                            metric.inBytes(),
                            metric.hasRate(),
                            Words.standing(Standing.FASTER, metric),
                            Words.standing(Standing.SLOWER, metric)));
        }
        PageData data = new PageData(
                metrics,
                page.hosts().stream().map(host -> host(host, page)).toList(),
                page.shared().stream().map(table -> shared(table, page)).toList());
        return JsonMapper.shared().writeValueAsString(data).replace("<", "\\u003c");
    }

    private static HostData host(HostPart host, Page page) {
        Rules rules = host.results().rules();
        Map<Integer, CaseData> cases = new LinkedHashMap<>();
        List<WorkloadData> workloads = new ArrayList<>();
        for (Findings findings : host.analysis().workloads()) {
            Map<Integer, Map<Metric, Entry>> within = Tables.withinRuntimes(findings, rules);
            Tables.measured(findings)
                    .forEach(one -> cases.put(
                            one.row().index(),
                            CaseData.of(
                                    one,
                                    within.getOrDefault(one.row().index(), Map.of()),
                                    findings.workload(),
                                    page.palette())));
            workloads.add(WorkloadData.of(host.workloadId(workloads.size()), findings));
        }
        return new HostData(
                host.label(),
                Setup.credits(host.analysis(), page.acrossHosts() ? host.label() + ": " : ""),
                Objects.requireNonNullElse(rules.baseline(), ""),
                Setup.reference(host.results()),
                rules.margin(),
                cases,
                workloads,
                host.analysis().series().stream().map(SweepData::series).toList(),
                host.analysis().claims().stream()
                        .map(judged -> claim(judged, host, page))
                        .toList());
    }

    private static SharedData shared(HostTable table, Page page) {
        return new SharedData(
                table.reference(),
                HostText.caution(table),
                table.lines().stream()
                        .map(line -> page.hosts().stream()
                                .map(host -> line.cells().get(host.index()))
                                .map(cell -> cell == null ? -1 : cell.row().index())
                                .toList())
                        .toList());
    }

    private static ClaimData claim(JudgedClaim judged, HostPart host, Page page) {
        Claim claim = judged.claim();
        return new ClaimData(
                claim.suite(),
                claim.text(),
                Address.of(page, host, claim, claim.over()),
                new Estimate(claim.published(), claim.published(), claim.publishedHigh()),
                judged.measured() == null ? null : judged.measured().ratio(),
                ClaimText.published(claim),
                ClaimText.measured(judged),
                ClaimText.verdict(judged),
                judged.outcome().holds(),
                judged.outcome().contradicted());
    }
}
