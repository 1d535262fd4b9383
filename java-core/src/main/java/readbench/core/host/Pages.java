package readbench.core.host;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import readbench.core.UsageException;
import readbench.core.libc.Libc;

/** Which pages of a mapped file are in the page cache. */
public final class Pages {
    private static final int PAGE_BYTES = Libc.call("getpagesize");

    private Pages() {}

    public static UsageException refusal(String why) {
        return new UsageException("--cache cold cannot work, because " + why);
    }

    public static long in(MemorySegment mapping) {
        return Math.ceilDiv(mapping.byteSize(), PAGE_BYTES);
    }

    static long cached(MemorySegment mapping) {
        try (Arena arena = Arena.ofConfined()) {
            MemorySegment flags = arena.allocate(in(mapping));
            if (Libc.call("mincore", mapping.address(), mapping.byteSize(), flags.address()) < 0) {
                throw refusal("this system does not say which pages are cached: use --cache warm");
            }
            long cached = 0;
            for (long page = 0; page < flags.byteSize(); page++) {
                cached += flags.get(ValueLayout.JAVA_BYTE, page) & 1;
            }
            return cached;
        }
    }
}
