package readbench.graaljs;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.TRUNCATE_EXISTING;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;

/** The files that JavaScript holds open, by number. Java hides the system's descriptors, so these are our own. */
final class OpenFiles {
    private static final Map<Integer, FileChannel> OPEN = new ConcurrentHashMap<>();
    private static final AtomicInteger NEXT = new AtomicInteger(3);

    private OpenFiles() {}

    static int open(Path path, boolean forWriting) throws IOException {
        int descriptor = NEXT.getAndIncrement();
        OPEN.put(
                descriptor,
                forWriting ? FileChannel.open(path, CREATE, TRUNCATE_EXISTING, WRITE) : FileChannel.open(path));
        return descriptor;
    }

    /** Empty at the end of the file. */
    static ByteBuffer read(int descriptor, int most) throws IOException {
        ByteBuffer bytes = ByteBuffer.allocate(most);
        channel(descriptor).read(bytes);
        return bytes.flip().slice();
    }

    static void write(int descriptor, String text) throws IOException {
        Channels.newOutputStream(channel(descriptor)).write(text.getBytes(UTF_8));
    }

    static void fsync(int descriptor) throws IOException {
        channel(descriptor).force(true);
    }

    static void close(int descriptor) throws IOException {
        channel(descriptor).close();
        OPEN.remove(descriptor);
    }

    private static FileChannel channel(int descriptor) throws IOException {
        FileChannel channel = OPEN.get(descriptor);
        if (channel == null) {
            throw new IOException("Bad file descriptor");
        }
        return channel;
    }
}
