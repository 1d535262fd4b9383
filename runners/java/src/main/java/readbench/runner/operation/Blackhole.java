package readbench.runner.operation;

/** Keeps the compiler from removing a read that is made only to force a lazy result. */
final class Blackhole {
    /** Almost never written, so that threads do not contend for its cache line. */
    private static int sentinel = Integer.MIN_VALUE;

    private Blackhole() {}

    static void consume(int value) {
        if (value == sentinel) {
            sentinel++;
        }
    }
}
