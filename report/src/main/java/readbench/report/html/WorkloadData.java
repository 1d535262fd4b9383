package readbench.report.html;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import readbench.report.analysis.Entry;
import readbench.report.analysis.Findings;
import readbench.report.analysis.Note;
import readbench.report.analysis.Ranking;
import readbench.report.analysis.Row;
import readbench.report.stats.AnyPair;
import readbench.report.words.NoteText;
import readbench.report.words.WorkloadSentence;

/** A workload for the page's script: {@code Workload} in data.mjs. */
record WorkloadData(
        String id,
        String name,
        String sentence,
        String metric,
        List<String> advised,
        Map<String, List<Integer>> rankings,
        Map<String, Integer> links,
        Map<String, List<Double>> reach,
        List<Warning> warnings,
        SweepData concurrency) {
    /** Beyond this, Student's t hardly changes. */
    private static final int MOST_FREEDOM = 40;

    record Warning(String text, List<Integer> cases) {}

    static WorkloadData of(String id, Findings findings) {
        Map<String, List<Integer>> rankings = new LinkedHashMap<>();
        Map<String, Integer> links = new LinkedHashMap<>();
        int mostPoints = 1;
        for (Ranking ranking : findings.rankings()) {
            String metric = ranking.metric().word();
            rankings.put(
                    metric,
                    ranking.entries().stream().map(entry -> entry.row().index()).toList());
            for (Entry entry : ranking.entries()) {
                if (entry.summary().sample().equals(entry.summary().link())) {
                    links.putIfAbsent(metric, entry.row().index());
                }
                mostPoints =
                        Math.max(mostPoints, entry.summary().sample().byTime().size());
            }
        }
        Map<String, Integer> families = new LinkedHashMap<>();
        findings.rows().stream()
                .filter(row -> row.of().ranked())
                .forEach(row ->
                        List.of("", row.of().runtime()).forEach(family -> families.merge(family, 1, Integer::sum)));
        int freedom = Math.min(MOST_FREEDOM, 2 * mostPoints);
        Map<String, List<Double>> reach = new LinkedHashMap<>();
        families.forEach((family, cases) -> reach.put(family, AnyPair.reach(cases, freedom)));
        return new WorkloadData(
                id,
                findings.workload().name(),
                WorkloadSentence.of(findings.workload()),
                findings.workload().metric().word(),
                findings.advice().stream()
                        .map(advice -> advice.runtime().name())
                        .toList(),
                rankings,
                links,
                reach,
                findings.notes().stream()
                        .filter(Note::important)
                        .map(note -> new Warning(
                                NoteText.of(note),
                                note.rows().stream().map(Row::index).toList()))
                        .toList(),
                SweepData.concurrency(findings));
    }
}
