package readbench.runner.tuned;

import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemorySegment;
import java.lang.invoke.MethodHandle;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/**
 * The C library's calls. Each signature costs milliseconds to link, so all share one of seven words: on a 64-bit system
 * a function ignores the arguments that it does not take. None captures errno, which would slow the calls that succeed.
 */
final class SystemCalls {
    static final boolean LINUX = "Linux".equals(System.getProperty("os.name"));

    private static final Linker LINKER = Linker.nativeLinker();
    private static final FunctionDescriptor WORDS = FunctionDescriptor.of(
            JAVA_LONG, JAVA_LONG, JAVA_LONG, JAVA_LONG, JAVA_LONG, JAVA_LONG, JAVA_LONG, JAVA_LONG);
    private static final MethodHandle CALL = LINKER.downcallHandle(WORDS);
    private static final MemorySegment OPENAT = find("openat");
    private static final MemorySegment READ = find("read");
    private static final MemorySegment CLOSE = find("close");
    private static final MemorySegment FSTATFS = find("fstatfs");
    private static final MemorySegment SYSCALL = find("syscall");

    private SystemCalls() {}

    static int openat(int folder, long name, int flags) {
        return (int) call(OPENAT, folder, name, flags, 0, 0, 0, 0);
    }

    static int read(int descriptor, long buffer, int size) {
        return (int) call(READ, descriptor, buffer, size, 0, 0, 0, 0);
    }

    static void close(int descriptor) {
        call(CLOSE, descriptor, 0, 0, 0, 0, 0, 0);
    }

    static int fstatfs(int descriptor, long statfs) {
        return (int) call(FSTATFS, descriptor, statfs, 0, 0, 0, 0, 0);
    }

    /** Maps a descriptor, shared and writable; the result is -1 if it could not. */
    static long mmap(int descriptor, int size, long offset) {
        return call(find("mmap"), 0, size, 3, 1, descriptor, offset, 0);
    }

    /** A Linux system call's result, or minus its errno. One that fails is made again, this time to learn why. */
    static int syscall(int number, long a, long b, long c, long d) {
        int result = (int) call(SYSCALL, number, a, b, c, d, 0, 0);
        if (result >= 0) {
            return result;
        }
        try (Arena arena = Arena.ofConfined()) {
            MemorySegment errno = arena.allocate(Linker.Option.captureStateLayout());
            MethodHandle capturing = LINKER.downcallHandle(SYSCALL, WORDS, Linker.Option.captureCallState("errno"));
            result = (int) (long) capturing.invokeExact(errno, (long) number, a, b, c, d, 0L, 0L);
            return result >= 0 ? result : -errno.get(JAVA_INT, 0);
        } catch (Throwable error) {
            throw new IllegalStateException(error);
        }
    }

    static String strerror(int errno) {
        return MemorySegment.ofAddress(call(find("strerror"), errno, 0, 0, 0, 0, 0, 0))
                .reinterpret(Long.MAX_VALUE)
                .getString(0);
    }

    /** Native memory as a buffer, whose accessors are fast from the start, as a segment's are not. */
    static ByteBuffer allocate(int size) {
        return ByteBuffer.allocateDirect(size).order(ByteOrder.nativeOrder());
    }

    static ByteBuffer bufferAt(long address, int size) {
        return MemorySegment.ofAddress(address).reinterpret(size).asByteBuffer().order(ByteOrder.nativeOrder());
    }

    static long addressOf(ByteBuffer buffer) {
        return MemorySegment.ofBuffer(buffer).address();
    }

    private static MemorySegment find(String function) {
        return LINKER.defaultLookup().findOrThrow(function);
    }

    private static long call(MemorySegment function, long a, long b, long c, long d, long e, long f, long g) {
        try {
            return (long) CALL.invokeExact(function, a, b, c, d, e, f, g);
        } catch (Throwable error) {
            throw new IllegalStateException(error);
        }
    }
}
