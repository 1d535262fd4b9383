package readbench.core.measure;

import java.time.Duration;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import readbench.core.settings.Options;
import readbench.core.settings.Settings;
import readbench.report.analysis.Gate;
import readbench.report.analysis.OpenAdvice;
import readbench.report.analysis.Precision;
import readbench.report.model.Case;
import readbench.report.model.Results;
import readbench.report.model.Run;
import readbench.report.model.Status;
import readbench.report.store.ResultsFile;

/**
 * Which round comes next. It follows from the results so far, so a resumed command carries on where it stopped.
 *
 * @param runs the planned rounds, which hold every case
 * @param followsAdvice whether rounds are added where advice is open, as they are with no {@code --runs}
 * @param precision the width at which {@code --precision} stops adding rounds
 */
record Schedule(int runs, boolean followsAdvice, @Nullable Double precision) {
    /** The time allowed for added rounds of the gate and {@code --precision}, with no {@code --max-time}. */
    private static final Duration MOST_ADDED = Duration.ofMinutes(10);

    /**
     * Rounds added for advice get this share of the planned rounds' time, or {@link #LEAST_FOR_ADVICE} if that is more.
     */
    private static final double ADVICE_SHARE = 0.5;

    private static final Duration LEAST_FOR_ADVICE = Duration.ofSeconds(15);

    /**
     * @param cases indexes into the results' cases, in order
     * @param casesWithTurns those that go on after their first pass, if their workload has turns
     */
    record Round(int number, List<Integer> cases, Set<Integer> casesWithTurns) {
        static Round createFullRound(int number, Collection<Integer> cases) {
            return new Round(number, cases.stream().sorted().toList(), Set.copyOf(cases));
        }
    }

    static Schedule of(Settings settings) {
        return new Schedule(
                settings.get(Options.RUNS),
                !settings.has(Options.RUNS),
                settings.find(Options.PRECISION).orElse(null));
    }

    /** The runs that a case still needs to have this many. */
    static int missingRuns(Case row, int runs) {
        return row.status() == Status.OK ? Math.max(0, runs - row.runs().size()) : 0;
    }

    /** @param timeLeft of {@code --max-time} */
    Optional<Round> next(Results results, Optional<Duration> timeLeft) {
        List<Case> cases = results.cases();
        List<Integer> live = IntStream.range(0, cases.size())
                .filter(index -> cases.get(index).status() == Status.OK)
                .boxed()
                .toList();
        int fewest = live.stream()
                .mapToInt(index -> cases.get(index).runs().size())
                .min()
                .orElse(runs);
        if (fewest < runs) {
            return Optional.of(Round.createFullRound(
                    fewest + 1,
                    live.stream()
                            .filter(index -> cases.get(index).runs().size() == fewest)
                            .toList()));
        }
        List<Run> all = cases.stream().flatMap(row -> row.runs().stream()).toList();
        return planAddedRound(results, live, all, timeLeft)
                .filter(round ->
                        !round.cases().isEmpty() && all.size() + round.cases().size() <= ResultsFile.MOST_RUNS);
    }

    private Optional<Round> planAddedRound(
            Results results, List<Integer> live, List<Run> all, Optional<Duration> timeLeft) {
        int number = all.stream().mapToInt(Run::round).max().orElse(0) + 1;
        long addedNs = all.stream()
                .filter(run -> run.round() > runs)
                .mapToLong(Run::processNs)
                .sum();
        long plannedNs = all.stream().mapToLong(Run::processNs).sum() - addedNs;
        long leftNs = timeLeft.orElse(MOST_ADDED.minusNanos(addedNs)).toNanos();
        Round round;
        if (precision != null && Precision.widest(results) > precision) {
            round = Round.createFullRound(number, live);
        } else if (results.rules().failIfSlower() != null) {
            round = planGateRound(number, results, leftNs);
        } else if (followsAdvice && precision == null) {
            round = Round.createFullRound(number, OpenAdvice.cases(results, runs));
            leftNs =
                    Math.min(leftNs, Math.max((long) (plannedNs * ADVICE_SHARE), LEAST_FOR_ADVICE.toNanos()) - addedNs);
        } else {
            return Optional.empty();
        }
        return estimateCostNs(results, round.cases(), round.casesWithTurns()) > leftNs
                ? Optional.empty()
                : Optional.of(round);
    }

    /**
     * Cases that would fail the gate come first. Another interval is narrowed only if the time is enough for that,
     * since a few more runs could leave an unchanged case above the threshold with no time to come back. A case that is
     * needed only for a first-pass metric skips warm-up and turns, which take most of a run's time.
     */
    private static Round planGateRound(int number, Results results, long leftNs) {
        Set<Integer> cases = new TreeSet<>();
        Set<Integer> casesWithTurns = new TreeSet<>();
        long spareNs = leftNs / 2;
        for (Gate.Need need : Gate.check(results).orElseThrow().needs()) {
            Set<Integer> withTurns = need.gatedMetric().metric().fromFirstPass() ? Set.of() : need.cases();
            long needNs =
                    need.failing() ? 0 : (long) (need.rounds() * estimateCostNs(results, need.cases(), withTurns));
            if (needNs <= spareNs) {
                cases.addAll(need.cases());
                casesWithTurns.addAll(withTurns);
                spareNs -= needNs;
            }
        }
        return new Round(number, List.copyOf(cases), casesWithTurns);
    }

    private static long estimateCostNs(Results results, Collection<Integer> cases, Set<Integer> casesWithTurns) {
        long costNs = 0;
        for (int index : cases) {
            Case row = results.cases().get(index);
            Run last = (casesWithTurns.contains(index) ? row.getFullRuns() : row.runs()).getLast();
            costNs += casesWithTurns.contains(index) || last.steadyNs() == null
                    ? last.processNs()
                    : last.estimateFirstPassRunNs();
        }
        return costNs;
    }
}
