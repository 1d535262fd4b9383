package readbench.core.fileset;

import java.util.BitSet;
import java.util.Random;

/** A seeded choice among a set's indexes. */
public final class RandomSubset {
    private RandomSubset() {}

    /** Chooses a share of the indexes, and at least one unless the share is 0. It uses Floyd's sampling. */
    public static BitSet of(int count, double share, long seed) {
        int wanted = share > 0 ? Math.clamp(Math.round(share * count), 1, count) : 0;
        Random random = new Random(seed);
        BitSet chosen = new BitSet();
        for (int top = count - wanted; top < count; top++) {
            int index = random.nextInt(top + 1);
            chosen.set(chosen.get(index) ? top : index);
        }
        return chosen;
    }
}
