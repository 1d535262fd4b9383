package readbench.report.analysis;

import readbench.report.stats.LogMean;

/**
 * Two cases to be compared. Both have positive figures.
 *
 * @param ratio subject ÷ baseline
 * @param rival whether the subject would have been the baseline, had its runs come out best
 */
public record Pair(Entry subject, Entry baseline, LogMean ratio, boolean rival) {

    static Pair of(Entry subject, Entry baseline, boolean rival) {
        return new Pair(subject, baseline, subject.summary().over(baseline.summary()), rival);
    }

    /** The same case in two results, whose runs have no moment in common. */
    static Pair across(Entry now, Entry old) {
        return new Pair(now, old, now.summary().log().over(old.summary().log()), false);
    }

    boolean settled() {
        return subject.settled() && baseline.settled();
    }

    boolean testable() {
        return settled() && ratio.hasInterval();
    }
}
