package readbench.runner.usage;

import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import java.io.IOException;
import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemorySegment;
import java.lang.invoke.MethodHandle;

/** A reading of getrusage. The first links it, which costs more time and memory than many a first pass. */
public final class Rusage {
    // Offsets in struct rusage, on Linux and macOS alike.
    private static final int USER_TIME = 0;
    private static final int SYSTEM_TIME = 16;
    private static final int MAX_RSS = 32;
    private static final int VOLUNTARY_SWITCHES = 128;
    private static final int INVOLUNTARY_SWITCHES = 136;
    private static final int SIZE = 144;

    private static final MethodHandle GETRUSAGE = Linker.nativeLinker()
            .downcallHandle(
                    Linker.nativeLinker().defaultLookup().findOrThrow("getrusage"),
                    FunctionDescriptor.of(JAVA_INT, JAVA_INT, ADDRESS));

    private final MemorySegment usage = Arena.ofAuto().allocate(SIZE, Long.BYTES);

    private Rusage() {}

    public static Rusage read() throws IOException {
        var reading = new Rusage();
        try {
            var _ = (int) GETRUSAGE.invokeExact(0, reading.usage); // RUSAGE_SELF cannot fail
        } catch (Throwable error) {
            throw new IOException(error);
        }
        return reading;
    }

    public Cpu cpu() {
        long user = nanos(USER_TIME);
        long system = nanos(SYSTEM_TIME);
        return new Cpu(
                user + system,
                user,
                system,
                usage.get(JAVA_LONG, VOLUNTARY_SWITCHES) + usage.get(JAVA_LONG, INVOLUNTARY_SWITCHES));
    }

    /** In bytes on macOS. */
    long maxRss() {
        return usage.get(JAVA_LONG, MAX_RSS);
    }

    private long nanos(int timeval) {
        return usage.get(JAVA_LONG, timeval) * 1_000_000_000 + usage.get(JAVA_INT, timeval + Long.BYTES) * 1000L;
    }
}
