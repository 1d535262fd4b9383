package readbench.runner.tuned;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Optional;

/**
 * An io_uring with a table of file slots, laid out as in linux/io_uring.h. The kernel touches its queues only while the
 * thread that made it is in {@link #submitAndWait}, so they need no memory barriers.
 */
public final class Ring {
    static final int EINTR = 4;

    private static final int SETUP = 425;
    private static final int ENTER = 426;
    private static final int REGISTER = 427;
    private static final int SETUP_FLAGS = 1 << 7 | 1 << 12 | 1 << 13; // SUBMIT_ALL, SINGLE_ISSUER, DEFER_TASKRUN
    private static final int REGISTER_FILES = 2;
    private static final int GET_EVENTS = 1;
    private static final long REQUESTS_OFFSET = 0x10000000;
    private static final int REQUEST_SIZE = 64;
    private static final int COMPLETION_SIZE = 16;
    private static final int OPENAT = 18;
    private static final int CLOSE = 19;
    private static final int READ = 22;
    private static final int FIXED_FILE = 1;
    private static final int LINK = 1 << 2;
    private static final int SKIP_SUCCESS = 1 << 6;

    private final int descriptor;
    private final int entries;
    private final ByteBuffer queues;
    private final ByteBuffer requests;
    // Offsets in the queues.
    private final int requestTailAt;
    private final int completionHeadAt;
    private final int completionTailAt;
    private final int completionsAt;
    private int requestTail;
    private int submitted;
    private int completionHead;

    /** Room for two requests a slot. The number of slots is a power of two. */
    Ring(int slots) throws IOException {
        entries = 2 * slots;
        ByteBuffer parameters = SystemCalls.allocate(120).putInt(8, SETUP_FLAGS);
        descriptor =
                check("io_uring_setup", SystemCalls.syscall(SETUP, entries, SystemCalls.addressOf(parameters), 0, 0));
        requestTailAt = parameters.getInt(44);
        completionHeadAt = parameters.getInt(80);
        completionTailAt = parameters.getInt(84);
        completionsAt = parameters.getInt(100);
        int orderAt = parameters.getInt(64);
        queues = map(orderAt + entries * Integer.BYTES, 0); // the order of the requests comes last
        requests = map(entries * REQUEST_SIZE, REQUESTS_OFFSET);
        for (int entry = 0; entry < entries; entry++) {
            queues.putInt(orderAt + entry * Integer.BYTES, entry);
        }
        for (int slot = 0; slot < slots; slot++) {
            requests.putInt(slot * Integer.BYTES, -1); // borrowed for the list of empty slots
        }
        check(
                "io_uring_register",
                SystemCalls.syscall(REGISTER, descriptor, REGISTER_FILES, SystemCalls.addressOf(requests), slots));
    }

    /** Why there can be no ring here, if there cannot. */
    public static Optional<String> refusal() {
        if (!SystemCalls.LINUX) {
            return Optional.of("io_uring is a part of Linux");
        }
        try {
            var ring = new Ring(1);
            ring.close(0);
            ring.submitAndWait();
            SystemCalls.close(ring.descriptor);
            return Optional.empty();
        } catch (IOException refused) {
            return Optional.of(refused.getMessage()
                    + "; it needs Linux 6.1, and neither kernel.io_uring_disabled nor a container may forbid it");
        }
    }

    /** Opens a file into a slot, which closes the one before, and reads from its start. There is one completion. */
    void openAndRead(int slot, int folder, long name, int flags, long buffer, int size) {
        // An open that succeeds is silent; one that fails silences the read.
        int at = request(slot, OPENAT, LINK | SKIP_SUCCESS, folder, name, 0, 0);
        requests.putInt(at + 28, flags).putInt(at + 44, slot + 1);
        read(slot, buffer, size, 0);
    }

    void read(int slot, long buffer, int size, long offset) {
        request(slot, READ, FIXED_FILE, slot, buffer, size, offset);
    }

    void close(int slot) {
        requests.putInt(request(slot, CLOSE, 0, 0, 0, 0, 0) + 44, slot + 1);
    }

    /** Gives the number of completions that are ready, which may be none after a signal. */
    int submitAndWait() throws IOException {
        queues.putInt(requestTailAt, requestTail).putInt(completionHeadAt, completionHead);
        int result = SystemCalls.syscall(ENTER, descriptor, requestTail - submitted, 1, GET_EVENTS);
        if (result != -EINTR) {
            submitted += check("io_uring_enter", result);
        }
        return queues.getInt(completionTailAt) - completionHead;
    }

    int completedSlot() {
        return (int) queues.getLong(completionAt());
    }

    /** Moves past the oldest completion, and gives its result: a count, or minus an errno. */
    int takeResult() {
        int result = queues.getInt(completionAt() + 8);
        completionHead++;
        return result;
    }

    private int completionAt() {
        return completionsAt + (completionHead & (2 * entries - 1)) * COMPLETION_SIZE;
    }

    private int request(int slot, int operation, int flags, int target, long address, int size, long offset) {
        int at = (requestTail++ & (entries - 1)) * REQUEST_SIZE;
        requests.putLong(at, 0).put(at, (byte) operation).put(at + 1, (byte) flags);
        requests.putInt(at + 4, target).putLong(at + 8, offset).putLong(at + 16, address);
        requests.putLong(at + 24, 0).putInt(at + 24, size).putLong(at + 32, slot);
        requests.putLong(at + 40, 0).putLong(at + 48, 0).putLong(at + 56, 0);
        return at;
    }

    private ByteBuffer map(int size, long offset) throws IOException {
        long address = SystemCalls.mmap(descriptor, size, offset);
        if (address == -1) {
            throw new IOException("the ring could not be mapped");
        }
        return SystemCalls.bufferAt(address, size);
    }

    private static int check(String call, int result) throws IOException {
        if (result < 0) {
            throw new IOException(call + ": " + SystemCalls.strerror(-result));
        }
        return result;
    }
}
