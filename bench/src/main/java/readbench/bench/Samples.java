package readbench.bench;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import readbench.core.protocol.RunnerException;
import readbench.report.stats.LogMean;
import readbench.report.text.Figures;

/** Figures by name, gathered in shuffled rounds. */
final class Samples {
    /** One measurement of a round. */
    interface Step {
        void take() throws IOException, InterruptedException, RunnerException;
    }

    private final Map<String, List<Long>> figures = new LinkedHashMap<>();

    static void inRounds(int rounds, List<Step> steps) throws IOException, InterruptedException {
        List<Step> order = new ArrayList<>(steps);
        for (int round = 0; round < rounds; round++) {
            Collections.shuffle(order);
            for (Step step : order) {
                try {
                    step.take();
                } catch (RunnerException e) {
                    throw new IOException(e);
                }
            }
        }
    }

    void add(String name, long figure) {
        figures.computeIfAbsent(name, _ -> new ArrayList<>()).add(figure);
    }

    LogMean of(String name) {
        return LogMean.of(Objects.requireNonNull(figures.get(name), name));
    }

    /** The names, least figure first. */
    List<String> ranked() {
        return figures.keySet().stream()
                .sorted(Comparator.comparingDouble(name -> of(name).value()))
                .toList();
    }

    String ratio(String over, String under) {
        return Figures.ratio(of(over).over(of(under)).estimate());
    }
}
