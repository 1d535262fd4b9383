package readbench.core.host;

import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import java.io.IOException;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import readbench.core.libc.Libc;

/** Linux's system calls on a single file. */
final class LinuxFiles {
    private static final int FADV_RANDOM = 1;
    private static final int FADV_DONTNEED = 4;
    private static final int RWF_NOWAIT = 8;
    private static final int EAGAIN = 11;

    private static final long FS_IOC_FIEMAP = 0xC020660BL;
    private static final int FIEMAP_BYTES = 32;
    private static final int FM_LENGTH = 8;
    private static final int FM_MAPPED_EXTENTS = 20;
    private static final int FM_EXTENT_COUNT = 24;
    private static final int EXTENT_BYTES = 56;
    private static final int FE_FLAGS = 40;
    private static final int EXTENT_SHARED = 0x2000;

    private LinuxFiles() {}

    static long evict(Path file, MemorySegment mapping) throws IOException {
        try (Libc.Descriptor open = Libc.open(file)) {
            Libc.call("posix_fadvise", open.number(), 0, 0, FADV_DONTNEED);
            long cached = Pages.cached(mapping);
            // Of a file that we neither own nor may write, mincore always says that every page is cached.
            boolean hidden = cached == Pages.in(mapping) && !Files.isWritable(file);
            return hidden && firstPageWasEvicted(open.number()) ? 0 : cached;
        }
    }

    /** A non-blocking read fails unless its page is cached. It also fetches that page, which must be evicted again. */
    private static boolean firstPageWasEvicted(int descriptor) {
        try (Arena arena = Arena.ofConfined()) {
            long oneByte = arena.allocate(1).address();
            long vector = arena.allocateFrom(JAVA_LONG, oneByte, 1).address();
            Libc.call("posix_fadvise", descriptor, 0, 0, FADV_RANDOM);
            int result = Libc.call("preadv2", descriptor, vector, 1, 0, RWF_NOWAIT);
            if (result < 0 && result != -EAGAIN) {
                throw Pages.refusal("this file system tells only a file's owner whether it is cached: copy the files");
            }
            Libc.call("pread", descriptor, oneByte, 1, 0);
            Libc.call("posix_fadvise", descriptor, 0, 0, FADV_DONTNEED);
            return result == -EAGAIN;
        }
    }

    /** Whether the first extent is shared. A plain copy that is not yet on the disk has one too, and it is not. */
    static @Nullable Boolean shared(Path file) {
        try (Libc.Descriptor open = Libc.open(file);
                Arena arena = Arena.ofConfined()) {
            MemorySegment map = arena.allocate(FIEMAP_BYTES + EXTENT_BYTES, Long.BYTES);
            map.set(JAVA_LONG, FM_LENGTH, Long.MAX_VALUE);
            map.set(JAVA_INT, FM_EXTENT_COUNT, 1);
            if (Libc.call("ioctl", open.number(), FS_IOC_FIEMAP, map.address()) < 0
                    || map.get(JAVA_INT, FM_MAPPED_EXTENTS) == 0) {
                return null;
            }
            return (map.get(JAVA_INT, FIEMAP_BYTES + FE_FLAGS) & EXTENT_SHARED) != 0;
        } catch (IOException e) {
            return null;
        }
    }
}
