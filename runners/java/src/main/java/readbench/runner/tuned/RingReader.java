package readbench.runner.tuned;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;
import readbench.runner.Chunks;
import readbench.runner.Pass;

/** Keeps a file going in each slot of a ring: one system call starts or continues them all. */
public final class RingReader implements BatchReader {
    private static final int SLOTS = 32;
    private static final int CHUNK = 64 * 1024;
    private static final int ELOOP = 40;

    private final NativePaths paths;
    private final Ring ring = new Ring(SLOTS);
    private final ByteBuffer[] buffers = new ByteBuffer[SLOTS];
    private final long[] addresses = new long[SLOTS];
    /** A folder must stay open while a slot's open may need it, so there are as many folders as slots. */
    private final Folder[] folders = new Folder[SLOTS];

    private final int[] folderUsers = new int[SLOTS];
    private int latestFolder;
    private @Nullable IOException error;

    public RingReader(NativePaths paths) throws IOException {
        this.paths = paths;
        for (int slot = 0; slot < SLOTS; slot++) {
            buffers[slot] = SystemCalls.allocate(CHUNK);
            addresses[slot] = SystemCalls.addressOf(buffers[slot]);
            folders[slot] = new Folder();
        }
    }

    @Override
    public RingReader another() throws IOException {
        return new RingReader(paths);
    }

    @Override
    public void read(Pass pass, Batches.Cursor files) throws IOException {
        error = null;
        var slots = new Slot[SLOTS];
        int busy = 0;
        for (int file; busy < SLOTS && (file = files.take()) >= 0; busy++) {
            slots[busy] = new Slot(busy, pass.chunks());
            slots[busy].start(file);
        }
        try {
            while (busy > 0) {
                for (int ready = ring.submitAndWait(); ready > 0; ready--) {
                    if (!slots[ring.completedSlot()].advance(ring.takeResult(), files)) {
                        busy--;
                    }
                }
            }
        } finally {
            for (Folder folder : folders) {
                folder.close();
            }
        }
        if (error != null) {
            throw error;
        }
    }

    /** The number of an open folder for this file: the latest one, or else the first that no slot needs. */
    private int enterFolder(int file) {
        if (!folders[latestFolder].isAt(paths.folder(file))) {
            latestFolder = 0;
            while (folderUsers[latestFolder] > 0) {
                latestFolder++;
            }
            folders[latestFolder].open(paths.folder(file));
        }
        folderUsers[latestFolder]++;
        return latestFolder;
    }

    private final class Slot {
        private final int number;
        private final Chunks chunks;
        private int file;
        private int folder;
        private boolean local;
        private boolean closing;

        Slot(int number, Chunks chunks) {
            this.number = number;
            this.chunks = chunks;
        }

        void start(int next) {
            file = next;
            chunks.start(file);
            folder = enterFolder(file);
            local = folders[folder].isLocal();
            open();
        }

        /** Takes a result and makes the next request, or says that the slot is done. */
        boolean advance(int result, Batches.Cursor files) {
            if (closing) {
                return false;
            }
            if (result == -Ring.EINTR || (result == -ELOOP && local)) {
                local = false; // a symbolic link may lead anywhere
                chunks.rewind();
                open();
                return true;
            }
            if (result < 0) {
                error = new IOException(paths.path(file) + ": " + SystemCalls.strerror(-result));
            } else {
                chunks.add(buffers[number], result);
                if (result == CHUNK || (result > 0 && !local)) {
                    ring.read(number, addresses[number], CHUNK, chunks.size());
                    return true;
                }
                chunks.finish();
            }
            folderUsers[folder]--;
            int next = error == null ? files.take() : -1;
            closing = next < 0;
            if (closing) {
                ring.close(number);
            } else {
                start(next);
            }
            return true;
        }

        private void open() {
            Folder from = folders[folder];
            int flags = local ? from.fileFlags() : 0;
            long name = paths.name(file);
            if (from.descriptor() < 0) {
                byte[] path = (paths.path(file) + '\0').getBytes(StandardCharsets.UTF_8);
                buffers[number].put(0, path); // the open is over before the read overwrites it
                name = addresses[number];
            }
            ring.openAndRead(number, from.descriptor(), name, flags, addresses[number], CHUNK);
        }
    }
}
