package readbench.core.libc;

import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import java.io.IOException;
import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemorySegment;
import java.lang.invoke.MethodHandle;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Calls into the C library, for the few things that the JDK cannot ask of the system. */
public final class Libc {
    private static final int MOST_ARGUMENTS = 6;
    private static final int O_RDONLY = 0;
    private static final Linker LINKER = Linker.nativeLinker();
    private static final Map<String, MemorySegment> FUNCTIONS = new ConcurrentHashMap<>();

    // Six integers or pointers travel in registers on x86-64 and arm64 alike, so one signature serves every function.
    private static final MethodHandle CALL = LINKER.downcallHandle(
            FunctionDescriptor.of(JAVA_INT, JAVA_LONG, JAVA_LONG, JAVA_LONG, JAVA_LONG, JAVA_LONG, JAVA_LONG),
            Linker.Option.captureCallState("errno"));

    private Libc() {}

    /** Calls a function that returns an {@code int}. Where that is -1, the result is minus {@code errno}. */
    public static int call(String name, long... arguments) {
        MemorySegment function = FUNCTIONS.computeIfAbsent(name, LINKER.defaultLookup()::findOrThrow);
        long[] a = Arrays.copyOf(arguments, MOST_ARGUMENTS);
        try (Arena arena = Arena.ofConfined()) {
            MemorySegment errno = arena.allocate(Linker.Option.captureStateLayout());
            int result = (int) CALL.invokeExact(function, errno, a[0], a[1], a[2], a[3], a[4], a[5]);
            return result == -1 ? -errno.get(JAVA_INT, 0) : result;
        } catch (Throwable e) {
            throw new IllegalStateException("cannot call " + name, e);
        }
    }

    public static Descriptor open(Path path) throws IOException {
        try (Arena arena = Arena.ofConfined()) {
            int number = call("open", arena.allocateFrom(path.toString()).address(), O_RDONLY);
            if (number < 0) {
                throw new IOException("cannot open " + path + " (errno " + -number + ")");
            }
            return new Descriptor(number);
        }
    }

    /** Writes out all that is pending on a folder's file system; macOS can only do so for all of them. */
    public static void flush(Path folder) throws IOException {
        if (LINKER.defaultLookup().find("syncfs").isEmpty()) {
            call("sync");
            return;
        }
        try (Descriptor descriptor = open(folder)) {
            int result = call("syncfs", descriptor.number());
            if (result < 0) {
                throw new IOException("cannot flush " + folder + " to its disk (errno " + -result + ")");
            }
        }
    }

    /** A file that is open for reading. */
    public record Descriptor(int number) implements AutoCloseable {
        @Override
        public void close() {
            call("close", number);
        }
    }
}
