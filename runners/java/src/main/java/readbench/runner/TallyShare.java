package readbench.runner;

/** One thread's share of a pass's tally. Threads may share one, but seldom do, so its lock is rarely contended. */
public final class TallyShare {
    private long files;
    private long failures;
    private long total;
    private int fingerprint;

    @SuppressWarnings("unused") // keeps the next share off this one's cache line
    private long pad0, pad1, pad2, pad3, pad4, pad5, pad6, pad7;

    synchronized void finish(int file, long measure, int sample) {
        files++;
        total += measure;
        fingerprint += mix(file, (int) measure, sample);
    }

    synchronized void fail() {
        failures++;
    }

    /** The sum of the shares, in the protocol's order. */
    static long[] sum(TallyShare[] shares) {
        long[] sum = new long[4];
        for (TallyShare share : shares) {
            synchronized (share) {
                sum[0] += share.files;
                sum[1] += share.failures;
                sum[2] += share.total;
                sum[3] = (sum[3] + share.fingerprint) & 0xFFFFFFFFL;
            }
        }
        return sum;
    }

    public static int mix(int file, int a, int b) {
        int h = (file + 1) * 0x9E3779B1 + a;
        h = (h ^ (h >>> 15)) * 0x85EBCA6B + b;
        h = (h ^ (h >>> 13)) * 0xC2B2AE35;
        return h ^ (h >>> 16);
    }

    /** The computation that a job's {@code work} asks for. */
    static int xorshift(int file, int rounds) {
        int w = file + 1;
        for (int round = 0; round < rounds; round++) {
            w ^= w << 13;
            w ^= w >>> 17;
            w ^= w << 5;
        }
        return w;
    }
}
