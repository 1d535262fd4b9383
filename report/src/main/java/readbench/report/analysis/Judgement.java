package readbench.report.analysis;

import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import readbench.report.model.Comparison;
import readbench.report.model.Metric;
import readbench.report.model.Verdict;
import readbench.report.stats.Estimate;
import readbench.report.stats.Holm;
import readbench.report.stats.LogMean;

/**
 * A pair, judged within its family.
 *
 * @param significant whether the corrected test found a difference, however small
 * @param verdict null with one run, or when either side had not settled
 */
public record Judgement(
        Pair pair,
        Estimate ratio,
        boolean significant,
        @Nullable Verdict verdict) {

    /** How many standard errors a gap must be to pass the corrected test four times in five. */
    private static final double DECIDING_ERRORS = 3.5;

    /** Judges the pairs as one family. Those that cannot be tested come last and cost the others nothing. */
    static List<Judgement> family(List<Pair> pairs, double margin) {
        List<Pair> tested = pairs.stream().filter(Pair::testable).toList();
        BitSet rejected = Holm.rejected(tested.stream()
                .map(pair -> new Holm.Test(pair.ratio().p(), pair.rival()))
                .toList());
        long alike = 1
                + tested.stream()
                        .filter(pair -> pair.rival() && pair.ratio().p() > LogMean.ALPHA)
                        .count();
        return Stream.concat(
                        IntStream.range(0, tested.size())
                                .mapToObj(i -> of(tested.get(i), rejected.get(i), alike, margin)),
                        pairs.stream()
                                .filter(pair -> !pair.testable())
                                .map(pair -> new Judgement(pair, pair.ratio().estimate(), false, null)))
                .toList();
    }

    /** One pair that was named before measuring, and is judged alone. */
    static Judgement alone(Pair pair, double margin) {
        return family(List.of(pair), margin).getFirst();
    }

    private static Judgement of(Pair pair, boolean significant, long alike, double margin) {
        Estimate ratio = pair.ratio().estimate(alike);
        Verdict verdict;
        if (ratio.within(margin)) {
            verdict = Verdict.SAME;
        } else if (significant) {
            verdict = ratio.value() > 1 ? Verdict.SLOWER : Verdict.FASTER;
        } else {
            verdict = Verdict.INCONCLUSIVE;
        }
        return new Judgement(pair, ratio, significant, verdict);
    }

    /** The indexes of its two cases. */
    Stream<Integer> cases() {
        return Stream.of(subject().row().index(), pair.baseline().row().index());
    }

    public Entry subject() {
        return pair.subject();
    }

    public Standing standing() {
        if (verdict == null) {
            return pair.settled() ? Standing.ONE_RUN : subject().settled() ? Standing.NO_VERDICT : Standing.UNSETTLED;
        }
        return switch (verdict) {
            case FASTER -> Standing.FASTER;
            case SLOWER -> Standing.SLOWER;
            case SAME -> Standing.SAME;
            case INCONCLUSIVE -> Standing.UNDECIDED;
        };
    }

    /** About how many runs would tell the two apart, or show them to be the same. */
    public int runsToDecide(double margin) {
        LogMean log = pair.ratio();
        double gap = Math.max(Math.abs(log.mean()), Math.log1p(margin) - Math.abs(log.mean()));
        return (int) Math.ceil((log.freedom() + 1) * log.variance() * Math.pow(DECIDING_ERRORS / gap, 2));
    }

    Comparison comparison(Metric metric) {
        return new Comparison(
                subject().row().index(),
                pair.baseline().row().index(),
                metric,
                ratio.value(),
                ratio.low(),
                ratio.high(),
                verdict,
                pair.baseline().value() - subject().value());
    }
}
