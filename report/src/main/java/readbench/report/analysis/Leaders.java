package readbench.report.analysis;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import readbench.report.model.Verdict;

/** Finds where the leader of a series really changes. */
final class Leaders {
    private Leaders() {}

    /** @param rankings by rising x */
    static List<Series.Stretch> of(Map<Long, Ranking> rankings, double margin) {
        List<Series.Stretch> stretches = new ArrayList<>();
        Map<String, Row> running = new LinkedHashMap<>();
        rankings.forEach((x, ranking) -> {
            BestChoice choices = BestChoice.among(ranking.contenders(), margin);
            Map<String, Row> unbeaten = new LinkedHashMap<>();
            ranking.contenders().stream()
                    .filter(entry -> choices.of(entry)
                            .filter(judged -> judged.verdict() == Verdict.SLOWER)
                            .isEmpty())
                    .forEach(entry -> unbeaten.put(entry.row().label(), entry.row()));
            running.keySet().retainAll(unbeaten.keySet());
            long from = x;
            boolean clear = unbeaten.size() == 1;
            if (running.isEmpty()) {
                running.putAll(unbeaten);
            } else {
                Series.Stretch sofar = stretches.removeLast();
                from = sofar.from();
                clear &= sofar.clear();
            }
            stretches.add(
                    new Series.Stretch(from, x, running.values().iterator().next(), clear));
        });
        return stretches;
    }
}
