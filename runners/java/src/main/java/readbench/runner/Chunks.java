package readbench.runner;

import java.nio.ByteBuffer;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;
import readbench.runner.operation.ReadOperation;

/** The read operation, for a reader that gives a file in chunks. Reused from file to file, by one thread. */
public final class Chunks {
    private final Pass pass;
    private final @Nullable Audit audit;
    private final @Nullable CRC32 checksum;
    private int file;
    private long size;
    private byte first;
    private byte last;

    Chunks(Pass pass, @Nullable Audit audit) {
        this.pass = pass;
        this.audit = audit;
        checksum = audit == null ? null : new CRC32();
    }

    public void start(int file) {
        this.file = file;
        if (audit != null) {
            audit.enter();
        }
        rewind();
    }

    /** Forgets the chunks so far, so that the file can be read again. */
    public void rewind() {
        size = 0;
        if (checksum != null) {
            checksum.reset();
        }
    }

    /** Takes the first {@code count} bytes of the buffer. */
    public void add(ByteBuffer buffer, int count) {
        if (count == 0) {
            return;
        }
        if (size == 0) {
            first = buffer.get(0);
        }
        last = buffer.get(count - 1);
        size += count;
        if (checksum != null) {
            checksum.update(buffer.slice(0, count));
        }
    }

    public long size() {
        return size;
    }

    public void finish() {
        int sample = size == 0 ? 0 : ReadOperation.sample(first, last);
        pass.count(file, size, sample, checksum == null ? 0 : (int) checksum.getValue());
        if (audit != null) {
            audit.leave();
        }
    }
}
