package readbench.core.measure;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.ToLongFunction;
import readbench.core.protocol.TurnReply;
import readbench.report.model.GroupTime;

/** The timed turns of one group, by case and cycle. */
final class GroupTurns {
    private final Map<LiveCase, Map<Integer, TurnReply>> turns = new LinkedHashMap<>();

    void add(LiveCase timed, int cycle, TurnReply turn) {
        turns.computeIfAbsent(timed, _ -> new TreeMap<>()).put(cycle, turn);
    }

    /** Gives each of these cases its figures. The turns of any other are dropped. */
    void finish(int group, List<LiveCase> cases) {
        turns.keySet().retainAll(cases);
        Map<LiveCase, Double> steady = errors(TurnReply::ns);
        Map<LiveCase, Double> cpu = errors(turn -> turn.cpu().totalNs());
        turns.forEach((each, own) -> each.addGroup(
                new GroupTime(
                        group,
                        (long) perPass(own, TurnReply::ns),
                        (long) perPass(own, turn -> turn.cpu().totalNs()),
                        Objects.requireNonNull(steady.get(each)),
                        Objects.requireNonNull(cpu.get(each))),
                own.values()));
    }

    /**
     * Each case's relative standard error, from how its turns stray from its own mean and from the others in the cycle.
     */
    private Map<LiveCase, Double> errors(ToLongFunction<TurnReply> figure) {
        Map<Integer, Map<LiveCase, Double>> byCycle = new TreeMap<>();
        turns.forEach((each, own) -> {
            double mean = perPass(own, figure);
            own.forEach((cycle, turn) -> byCycle.computeIfAbsent(cycle, _ -> new LinkedHashMap<>())
                    .put(each, mean == 0 ? 0 : (double) figure.applyAsLong(turn) / turn.passes() / mean - 1));
        });
        Map<LiveCase, Double> squares = new HashMap<>();
        for (Map<LiveCase, Double> cycle : byCycle.values()) {
            int count = cycle.size();
            double[] sorted = cycle.values().stream()
                    .mapToDouble(Double::doubleValue)
                    .sorted()
                    .toArray();
            // The median, so that one case's stall is not spread over the others.
            double level = count == 1 ? 0 : (sorted[count / 2] + sorted[(count - 1) / 2]) / 2;
            // Taking off the level takes a share of each case's own variance with it.
            double restored = count == 1 ? 1 : count / (count - 1.0);
            cycle.forEach((each, deviation) ->
                    squares.merge(each, restored * (deviation - level) * (deviation - level), Double::sum));
        }
        squares.replaceAll((each, sum) -> {
            int count = Objects.requireNonNull(turns.get(each)).size();
            return count == 1 ? 0 : Math.round(1e5 * Math.sqrt(sum / (count - 1) / count)) / 1e5;
        });
        return squares;
    }

    private static double perPass(Map<Integer, TurnReply> own, ToLongFunction<TurnReply> figure) {
        return (double) own.values().stream().mapToLong(figure).sum()
                / own.values().stream().mapToLong(TurnReply::passes).sum();
    }
}
