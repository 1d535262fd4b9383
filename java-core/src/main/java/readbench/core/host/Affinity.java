package readbench.core.host;

import static java.lang.foreign.ValueLayout.JAVA_LONG;

import java.io.Closeable;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.Arrays;
import java.util.BitSet;
import readbench.core.libc.Libc;

/** The cores on which Linux may run the calling thread. */
final class Affinity {
    /** Room for 8,192 cores, the most that the kernel is built for. */
    private static final int WORDS = 128;

    private Affinity() {}

    /** Where the system refuses either call, nothing changes. */
    static Closeable keepToFirstCore() {
        BitSet allowed = get();
        set(allowed.get(0, allowed.nextSetBit(0) + 1));
        return () -> set(allowed);
    }

    private static BitSet get() {
        try (Arena arena = Arena.ofConfined()) {
            MemorySegment mask = arena.allocate(JAVA_LONG, WORDS);
            Libc.call("sched_getaffinity", 0, mask.byteSize(), mask.address());
            return BitSet.valueOf(mask.toArray(JAVA_LONG));
        }
    }

    private static void set(BitSet cores) {
        try (Arena arena = Arena.ofConfined()) {
            MemorySegment mask = arena.allocateFrom(JAVA_LONG, Arrays.copyOf(cores.toLongArray(), WORDS));
            Libc.call("sched_setaffinity", 0, mask.byteSize(), mask.address());
        }
    }
}
