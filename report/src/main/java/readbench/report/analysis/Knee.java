package readbench.report.analysis;

import java.util.ArrayList;
import java.util.List;
import readbench.report.stats.Estimate;

/**
 * The value of a setting beyond which raising it gains little.
 *
 * @param candidates by rising setting: the answer alone when the runs can tell, else those that it lies among
 */
public record Knee(List<Entry> candidates, Entry best, boolean certain) {
    static final double TOLERANCE = 0.10;

    /**
     * The smallest setting that is shown to be within 10% of every other. The points are sound and by rising setting.
     */
    static Knee of(List<Entry> points) {
        Entry best = BestChoice.best(points);
        List<Entry> possible = new ArrayList<>();
        for (Entry point : points) {
            if (over(point, best).above(1 + TOLERANCE)) {
                continue;
            }
            if (points.stream()
                            .allMatch(other ->
                                    other.equals(point) || over(point, other).below(1 + TOLERANCE))
                    && point.summary().log().hasInterval()) {
                if (!point.equals(best) || possible.isEmpty()) {
                    return new Knee(List.of(point), best, true);
                }
                possible.add(point);
                break;
            }
            possible.add(point);
        }
        return new Knee(possible.isEmpty() ? List.of(best) : List.copyOf(possible), best, false);
    }

    private static Estimate over(Entry point, Entry other) {
        return Pair.of(point, other, true).ratio().estimate();
    }

    public Entry choice() {
        return candidates.getFirst();
    }
}
