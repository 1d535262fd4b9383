package readbench.core.host;

import static java.lang.foreign.ValueLayout.JAVA_INT;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashSet;
import java.util.Set;
import readbench.core.libc.Libc;

/** Sees any process open given files and directories, through Linux's inotify. Without inotify, it sees none. */
public final class OpenWatcher implements AutoCloseable {
    private static final int IN_NONBLOCK_CLOEXEC = 0x800 | 0x80000;
    private static final int IN_OPEN = 0x20;

    // Offsets in struct inotify_event, which a name follows.
    private static final int NAME_LENGTH_OFFSET = 12;
    private static final int HEADER_BYTES = 16;
    private static final int BUFFER_BYTES = 1 << 16;

    private final int descriptor;
    private final Set<Integer> watches = new HashSet<>();

    public OpenWatcher(Collection<Path> paths) {
        descriptor = Platform.current() instanceof Linux ? Libc.call("inotify_init1", IN_NONBLOCK_CLOEXEC) : -1;
        if (descriptor < 0) {
            return;
        }
        try (Arena arena = Arena.ofConfined()) {
            for (Path path : paths) {
                long name = arena.allocateFrom(path.toString()).address();
                watches.add(Libc.call("inotify_add_watch", descriptor, name, IN_OPEN));
            }
        }
    }

    /** Returns whether every path has been opened since the previous call. */
    public boolean pollAllOpened() {
        if (descriptor < 0) {
            return false;
        }
        Set<Integer> opened = new HashSet<>();
        try (Arena arena = Arena.ofConfined()) {
            MemorySegment events = arena.allocate(BUFFER_BYTES, Integer.BYTES);
            for (int length = readEvents(events); length > 0; length = readEvents(events)) {
                int nameLength;
                for (long offset = 0; offset < length; offset += HEADER_BYTES + nameLength) {
                    nameLength = events.get(JAVA_INT, offset + NAME_LENGTH_OFFSET);
                    // An event with a name is about a child of a watched directory.
                    if (nameLength == 0) {
                        opened.add(events.get(JAVA_INT, offset));
                    }
                }
            }
        }
        return opened.containsAll(watches);
    }

    @Override
    public void close() {
        if (descriptor >= 0) {
            Libc.call("close", descriptor);
        }
    }

    private int readEvents(MemorySegment buffer) {
        return Libc.call("read", descriptor, buffer.address(), buffer.byteSize());
    }
}
