package readbench.core.conformance;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import readbench.core.libc.Libc;

/**
 * A Linux write lease. Another process that opens the file blocks until it is given up, and its holder can see that.
 */
record FileLease(Libc.Descriptor file) {
    private static final int F_SETSIG = 10;
    private static final int F_SETLEASE = 1024;
    private static final int F_GETLEASE = 1025;
    private static final int F_WRLCK = 1;
    private static final int F_UNLCK = 2;
    private static final int SIGURG = 23;

    /** Empty where the system or the file system has no leases. */
    static Optional<FileLease> take(Path path) throws IOException {
        if (!System.getProperty("os.name").equals("Linux")) {
            return Optional.empty();
        }
        Libc.Descriptor file = Libc.open(path);
        // The usual notice of an open, SIGIO, would end this process. SIGURG is ignored.
        if (Libc.call("fcntl", file.number(), F_SETSIG, SIGURG) < 0
                || Libc.call("fcntl", file.number(), F_SETLEASE, F_WRLCK) < 0) {
            file.close();
            return Optional.empty();
        }
        return Optional.of(new FileLease(file));
    }

    boolean blocksAnOpen() {
        return Libc.call("fcntl", file.number(), F_GETLEASE) != F_WRLCK;
    }

    void release() {
        Libc.call("fcntl", file.number(), F_SETLEASE, F_UNLCK);
        file.close();
    }
}
