package readbench.runner.tuned;

import java.io.IOException;
import java.nio.ByteBuffer;
import readbench.runner.Chunks;
import readbench.runner.Pass;

/** Three system calls for a small local file: openat from its folder, read and close. */
public final class DirectReader implements BatchReader {
    private static final int CHUNK = 128 * 1024;

    private final NativePaths paths;
    private final PlainReader plain;
    private final ByteBuffer buffer = SystemCalls.allocate(CHUNK);
    private final long address = SystemCalls.addressOf(buffer);
    private final Folder folder = new Folder();

    public DirectReader(NativePaths paths, PlainReader plain) {
        this.paths = paths;
        this.plain = plain;
    }

    @Override
    public DirectReader another() {
        return new DirectReader(paths, plain.another());
    }

    @Override
    public void read(Pass pass, Batches.Cursor files) throws IOException {
        Chunks chunks = pass.chunks();
        try {
            for (int file = files.take(); file >= 0; file = files.take()) {
                read(file, chunks, files);
            }
        } finally {
            folder.close();
        }
    }

    private void read(int file, Chunks chunks, Batches.Cursor files) throws IOException {
        chunks.start(file);
        if (!readDirectly(file, chunks, files)) {
            // A signal, a symbolic link or a real error: the JDK knows what to do about each.
            folder.close();
            chunks.rewind();
            plain.read(file, chunks, files);
        }
        chunks.finish();
    }

    private boolean readDirectly(int file, Chunks chunks, Batches.Cursor files) {
        if (!folder.open(paths.folder(file))) {
            return false;
        }
        int descriptor = SystemCalls.openat(folder.descriptor(), paths.name(file), folder.fileFlags());
        if (descriptor < 0) {
            return false;
        }
        try {
            int count;
            do {
                count = SystemCalls.read(descriptor, address, CHUNK);
                if (count < 0) {
                    return false;
                }
                chunks.add(buffer, count);
                files.reads++;
            } while (count == CHUNK || (count > 0 && !folder.isLocal()));
            return true;
        } finally {
            SystemCalls.close(descriptor);
        }
    }
}
