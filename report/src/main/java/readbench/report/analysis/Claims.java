package readbench.report.analysis;

import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import readbench.report.analysis.JudgedClaim.Outcome;
import readbench.report.model.Claim;
import readbench.report.model.Metric;
import readbench.report.model.Verdict;
import readbench.report.stats.Estimate;

/** Sets published ratios beside measured ones. Each was named before measuring, so each is its own test. */
final class Claims {
    private Claims() {}

    static List<JudgedClaim> judge(List<Claim> claims, List<Findings> workloads, double margin) {
        Map<Metric, Map<Claim.Side, Entry>> entries = new EnumMap<>(Metric.class);
        return claims.stream()
                .map(claim -> judge(
                        claim, entries.computeIfAbsent(claim.metric(), metric -> index(workloads, metric)), margin))
                .toList();
    }

    private static Map<Claim.Side, Entry> index(List<Findings> workloads, Metric metric) {
        Map<Claim.Side, Entry> entries = new HashMap<>();
        workloads.forEach(
                findings -> findings.ranking(metric).map(Ranking::positiveByKey).ifPresent(entries::putAll));
        return entries;
    }

    private static JudgedClaim judge(Claim claim, Map<Claim.Side, Entry> entries, double margin) {
        Double high = claim.publishedHigh();

        Entry over = entries.get(claim.over());
        Entry under = entries.get(claim.under());
        if (over == null || under == null) {
            return new JudgedClaim(claim, null, Outcome.NOT_MEASURED);
        }
        Judgement judged = Judgement.alone(Pair.of(over, under, false), margin);
        Estimate range =
                new Estimate(claim.published(), claim.published(), Objects.requireNonNullElse(high, claim.published()));
        Verdict claimed = range.within(margin) ? Verdict.SAME : claim.published() > 1 ? Verdict.SLOWER : Verdict.FASTER;
        Verdict found = Objects.requireNonNullElse(judged.verdict(), Verdict.INCONCLUSIVE);
        if (found == claimed) {
            return new JudgedClaim(
                    claim, judged, claimed == Verdict.SAME ? Outcome.HOLDS : size(claim, judged.ratio()));
        }
        return new JudgedClaim(
                claim,
                judged,
                switch (found) {
                    case SAME -> Outcome.NO_DIFFERENCE;
                    case INCONCLUSIVE -> Outcome.UNDECIDED;
                    case FASTER, SLOWER -> claimed == Verdict.SAME ? Outcome.DIFFERS : Outcome.REVERSED;
                });
    }

    /** Whether the gap is wider or narrower here, if the measured interval misses the published range. */
    private static Outcome size(Claim claim, Estimate measured) {
        boolean above = measured.above(Objects.requireNonNullElse(claim.publishedHigh(), claim.published()));
        if (!above && !measured.below(claim.published())) {
            return Outcome.HOLDS;
        }
        return above == (claim.published() > 1) ? Outcome.HOLDS_LARGER : Outcome.HOLDS_SMALLER;
    }
}
