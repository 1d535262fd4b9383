package readbench.core.protocol;

import java.util.Arrays;

/** The fingerprint arithmetic of docs/protocol.md. */
public final class Fingerprint {
    private Fingerprint() {}

    public static long mix(int index, long a, int b) {
        int h = (index + 1) * 0x9E3779B1 + (int) a;
        h = (h ^ (h >>> 15)) * 0x85EBCA6B + b;
        h = (h ^ (h >>> 13)) * 0xC2B2AE35;
        return Integer.toUnsignedLong(h ^ (h >>> 16));
    }

    /**
     * The result of a file's xorshift rounds. A round is linear in the bits, so it is a 32 × 32 matrix, and squaring
     * gives any number of rounds at once: the core does not repeat the work that it asks of the runners.
     */
    public static final class Xorshift {
        private final int[] columns;

        public Xorshift(long rounds) {
            int[] power = new int[Integer.SIZE];
            int[] product = new int[Integer.SIZE];
            for (int bit = 0; bit < Integer.SIZE; bit++) {
                int w = 1 << bit;
                product[bit] = rounds == 0 ? 0 : w;
                w ^= w << 13;
                w ^= w >>> 17;
                power[bit] = w ^ (w << 5);
            }
            for (long left = rounds; left > 0; left >>= 1) {
                product = (left & 1) == 1 ? multiply(power, product) : product;
                power = multiply(power, power);
            }
            columns = product;
        }

        public int of(int index) {
            return apply(columns, index + 1);
        }

        private static int[] multiply(int[] left, int[] right) {
            return Arrays.stream(right).map(column -> apply(left, column)).toArray();
        }

        private static int apply(int[] matrix, int vector) {
            int result = 0;
            for (int bits = vector; bits != 0; bits &= bits - 1) {
                result ^= matrix[Integer.numberOfTrailingZeros(bits)];
            }
            return result;
        }
    }
}
