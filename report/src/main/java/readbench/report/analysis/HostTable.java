package readbench.report.analysis;

import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import readbench.report.model.Claim;
import readbench.report.model.Metric;
import readbench.report.model.Workload;

/**
 * A workload that two or more results measured by the same metric. Their runs are never pooled, and no verdict crosses
 * from one to another.
 *
 * @param reference the first result that measured it
 */
public record HostTable(Workload workload, int reference, boolean sameMethod, List<CaseLine> lines) {
    /** @param cells by result, for those that planned the case */
    public record CaseLine(Row row, Map<Integer, Cell> cells) {}

    /** @param entry null if the case has no figure there */
    public record Cell(Row row, @Nullable Entry entry) {}

    private record TableKey(SameWork work, Metric metric) {}

    public static List<HostTable> of(List<Analysis> hosts) {
        Map<TableKey, Map<Integer, Findings>> asked = new LinkedHashMap<>();
        for (int host = 0; host < hosts.size(); host++) {
            for (Findings findings : hosts.get(host).workloads()) {
                asked.computeIfAbsent(
                                new TableKey(
                                        SameWork.of(findings.workload()),
                                        findings.workload().metric()),
                                _ -> new LinkedHashMap<>())
                        .put(host, findings);
            }
        }
        return asked.values().stream()
                .filter(byHost -> byHost.size() > 1)
                .map(byHost -> table(byHost, hosts))
                .toList();
    }

    /** A case's figure on a host ÷ its figure on the reference. */
    public OptionalDouble ratio(CaseLine line, int host) {
        double ratio = figure(line, host) / figure(line, reference);
        return host != reference && ratio > 0 && Double.isFinite(ratio)
                ? OptionalDouble.of(ratio)
                : OptionalDouble.empty();
    }

    /** The geometric mean of those, over the cases that both measured. */
    public OptionalDouble ratio(int host) {
        return lines.stream().flatMapToDouble(line -> ratio(line, host).stream()).map(Math::log).average().stream()
                .map(Math::exp)
                .findFirst();
    }

    private static double figure(CaseLine line, int host) {
        Cell cell = line.cells().get(host);
        return cell == null || cell.entry() == null ? 0 : cell.entry().value();
    }

    private static HostTable table(Map<Integer, Findings> byHost, List<Analysis> hosts) {
        Map<Claim.Side, CaseLine> lines = new LinkedHashMap<>();
        byHost.forEach((host, findings) -> Stream.concat(
                        findings.headline().stream()
                                .flatMap(ranking -> ranking.entries().stream())
                                .map(entry -> new Cell(entry.row(), entry)),
                        findings.unranked().stream().map(row -> new Cell(row, null)))
                .forEach(cell -> lines.computeIfAbsent(cell.row().key(), _ -> new CaseLine(cell.row(), new HashMap<>()))
                        .cells()
                        .put(host, cell)));
        Map.Entry<Integer, Findings> first = byHost.entrySet().iterator().next();
        return new HostTable(
                first.getValue().workload(),
                first.getKey(),
                byHost.keySet().stream()
                                .map(host -> hosts.get(host).results().methodVersion())
                                .distinct()
                                .count()
                        == 1,
                lines.values().stream()
                        .sorted(Comparator.comparing(line -> line.row().tuned()))
                        .toList());
    }
}
