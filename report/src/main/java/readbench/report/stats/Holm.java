package readbench.report.stats;

import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Holm's step-down correction, which keeps the chance of any false rejection in a family to 5%.
 *
 * <p>When the reference was picked as the best, any of its rivals could have been picked instead. Each step then also
 * divides by all the pairs that could have been tested among the rivals that may be its equals (those above the level),
 * not just those that were. With no rivals that count is Holm's own.
 */
public final class Holm {
    /** Stricter than 5%, since a t-test on a few runs rejects too readily when one side is noisier and skewed. */
    public static final double ALPHA = 0.015;

    /** The level for all the pairs together. Their count is generous already, since they share their cases. */
    private static final double PAIRS_ALPHA = 0.05;

    private Holm() {}

    /** @param rival whether the subject would have been the reference, had its runs come out best */
    public record Test(double p, boolean rival) {}

    /** The indexes of the tests that reject. */
    public static BitSet rejected(List<Test> tests) {
        long alike =
                tests.stream().filter(test -> test.rival() && test.p() > ALPHA).count();
        long others = tests.stream().filter(test -> !test.rival()).count();
        List<Integer> byP = IntStream.range(0, tests.size())
                .boxed()
                .sorted(Comparator.comparingDouble(index -> tests.get(index).p()))
                .toList();
        BitSet rejected = new BitSet();
        for (int index : byP) {
            Test test = tests.get(index);
            boolean counted = test.rival() && test.p() > ALPHA;
            long rivals = alike + (test.rival() && !counted ? 1 : 0);
            long pairs = rivals * (rivals + 1) / 2 + others * (rivals + 1);
            if (test.p() * (tests.size() - rejected.cardinality()) > ALPHA || test.p() * (double) pairs > PAIRS_ALPHA) {
                break;
            }
            rejected.set(index);
            alike -= counted ? 1 : 0;
            others -= test.rival() ? 0 : 1;
        }
        return rejected;
    }
}
