package readbench.core.store;

import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;

/** Keeps two measurements on one machine from running at once. The system lets go of it when its holder dies. */
public final class MachineLock implements Closeable {
    private final FileChannel channel;

    private MachineLock(FileChannel channel) {
        this.channel = channel;
    }

    /** An interrupt ends the wait. */
    public static MachineLock acquire(Runnable onWait) throws IOException {
        Path path = Path.of(System.getenv().getOrDefault("READBENCH_LOCK", "/tmp/readbench.lock"));
        try {
            Files.setPosixFilePermissions(Files.createFile(path), PosixFilePermissions.fromString("rw-rw-rw-"));
        } catch (FileAlreadyExistsException shared) {
            // Every user locks the same file, and it is never written or removed.
        }
        FileChannel channel = FileChannel.open(path, StandardOpenOption.WRITE, LinkOption.NOFOLLOW_LINKS);
        if (channel.tryLock() == null) {
            onWait.run();
            channel.lock();
        }
        return new MachineLock(channel);
    }

    @Override
    public void close() throws IOException {
        channel.close();
    }
}
