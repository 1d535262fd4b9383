package readbench.core.measure;

import java.time.Duration;
import java.util.List;
import readbench.core.protocol.Failure;
import readbench.report.model.Case;
import readbench.report.model.Run;
import readbench.report.text.Figures;
import readbench.report.words.Words;

/** Shows how far a measurement is. It is drawn only while no runner works. */
final class Progress {
    private static final int BAR_WIDTH = 20;
    private static final Duration PLAIN_EVERY = Duration.ofSeconds(15);

    /** The weight of the first estimates against the finished runs, as nanoseconds of running time. */
    private static final double GUESS_WEIGHT_NS = 5e9;

    private final Console console;
    private final Environment environment;
    private final List<Duration> guesses;
    private final int runs;
    private Schedule.Round round = Schedule.Round.createFullRound(0, List.of());
    private long roundStartNs;
    private long nextPlainLineNs;

    /** @param guesses each case's likely time for one run */
    Progress(Console console, Environment environment, List<Duration> guesses, int runs) {
        this.console = console;
        this.environment = environment;
        this.guesses = guesses;
        this.runs = runs;
    }

    static String label(Case row) {
        return row.runtime() + " " + row.style() + " " + row.concurrency();
    }

    /** The time that the planned rounds still need, counting whole runs. */
    Duration remaining(List<Case> cases) {
        double guessed = GUESS_WEIGHT_NS;
        double seen = GUESS_WEIGHT_NS;
        double knownNs = 0;
        double guessedNs = 0;
        for (int i = 0; i < cases.size(); i++) {
            Case row = cases.get(i);
            long guess = guesses.get(i).toNanos();
            if (row.runs().isEmpty()) {
                guessedNs += (double) Schedule.missingRuns(row, runs) * guess;
            } else {
                guessed += guess;
                seen += row.runs().getLast().processNs();
                knownNs += (double) Schedule.missingRuns(row, runs)
                        * row.runs().getLast().processNs();
            }
        }
        return Duration.ofMillis((long) ((knownNs + guessedNs * seen / guessed) / 1e6));
    }

    void startRound(Schedule.Round next) {
        round = next;
        roundStartNs = environment.nanoTime();
        if (next.number() <= runs + 1) {
            nextPlainLineNs = roundStartNs;
        }
    }

    void show(List<Case> cases, String step) {
        long now = environment.nanoTime();
        if (!console.terminal() && now - nextPlainLineNs < 0) {
            return;
        }
        String text = "Added round " + round.number() + ", for "
                + Figures.count(round.cases().size(), "case");
        double done = 1;
        if (round.number() <= runs) {
            long recordedNs = cases.stream()
                    .flatMap(row -> row.runs().stream())
                    .filter(run -> run.round() == round.number())
                    .mapToLong(Run::processNs)
                    .sum();
            Duration left = remaining(cases).minusNanos(Math.max(0, now - roundStartNs - recordedNs));
            text = "Round " + round.number() + " of " + runs + ", about " + Words.duration(left) + " left";
            done = (round.number() - 1.0) / runs;
        }
        if (console.terminal()) {
            int filled = (int) (BAR_WIDTH * done);
            console.status("█".repeat(filled) + "░".repeat(BAR_WIDTH - filled) + " " + text + ": " + step);
        } else {
            console.say(text + ".");
            nextPlainLineNs = now + PLAIN_EVERY.toNanos();
        }
    }

    void reportRetry(Case row, Failure failure) {
        console.say(
                label(row) + " failed on " + row.workload() + " after " + failure.summary()
                        + ". Retrying it alone and without suspension; its turns no longer alternate with the other cases'.",
                failure.detail());
    }

    void failed(Case row, Failure failure) {
        console.say(label(row) + " failed on " + row.workload() + ": " + failure.summary(), failure.detail());
    }
}
