package readbench.report.analysis;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.TreeSet;
import java.util.function.IntToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.apache.commons.statistics.descriptive.Mean;
import org.apache.commons.statistics.descriptive.Variance;
import readbench.report.ResultsBuilder;
import readbench.report.model.GroupTime;
import readbench.report.model.Results;
import readbench.report.model.Rules;
import readbench.report.model.Run;
import readbench.report.model.Status;

/**
 * Makes up rounds of runs whose truth is known. The machine slows by 1% a round, and each case has skewed noise of its
 * own. With turns, each round also has a level of its own, and a fifth of a case's variance shows in its turns.
 *
 * @param pattern how much slower a process is when it falls into its slow pattern, as 3 in 10 do
 */
record SimulatedMachine(
        int cases, IntToDoubleFunction truth, IntToDoubleFunction noise, double pattern, boolean turns) {
    private static final double DRIFT = 0.01;
    private static final double LEVEL_NOISE = 0.10;
    private static final int TURNS = 6;

    List<List<Run>> noRuns() {
        return IntStream.range(0, cases)
                .<List<Run>>mapToObj(_ -> new ArrayList<>())
                .toList();
    }

    void addRound(Random random, int round, Collection<Integer> chosen, List<List<Run>> runs) {
        List<Integer> order = new ArrayList<>(new TreeSet<>(chosen));
        Collections.shuffle(order, random);
        double level = turns ? LEVEL_NOISE * random.nextGaussian() : 0;
        for (int launch = 0; launch < order.size(); launch++) {
            int index = order.get(launch);
            double spread = noise.applyAsDouble(index);
            double log = level
                    + DRIFT * (round + (turns ? 0 : (double) launch / order.size()))
                    + (random.nextDouble() < 0.3 ? pattern : 0);
            if (turns) {
                double[] each = DoubleStream.generate(() -> spread * Math.sqrt(TURNS / 5.0) * skewed(random))
                        .limit(TURNS)
                        .toArray();
                long ns = nanos(
                        index,
                        log
                                + spread * Math.sqrt(0.8) * skewed(random)
                                + Mean.of(each).getAsDouble());
                double error = Math.sqrt(Variance.of(each).getAsDouble() / TURNS);
                runs.get(index).add(ResultsBuilder.run(round, ns, new GroupTime(round, ns, ns, error, error)));
            } else {
                runs.get(index).add(ResultsBuilder.run(round, nanos(index, log + spread * skewed(random))));
            }
        }
    }

    /** Even cases are on the runtime "a" and odd ones on "b". */
    static Results results(List<List<Run>> runs, Rules rules) {
        ResultsBuilder results = new ResultsBuilder().rules(rules);
        for (int index = 0; index < runs.size(); index++) {
            results.add(index % 2 == 0 ? "a" : "b", "await", index / 2 + 1, Status.OK, null, runs.get(index));
        }
        return results.build();
    }

    private long nanos(int index, double log) {
        return Math.round(1e7 * truth.applyAsDouble(index) * Math.exp(log));
    }

    /** A gamma variate with mean 0, standard deviation 1 and skewness 1: slow runs stray further than fast ones. */
    private static double skewed(Random random) {
        return (DoubleStream.generate(random::nextExponential).limit(4).sum() - 4) / 2;
    }
}
