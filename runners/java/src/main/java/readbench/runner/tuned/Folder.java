package readbench.runner.tuned;

import java.nio.ByteBuffer;

/** An open folder. Opening files from it spares the kernel the rest of their paths. */
final class Folder {
    private static final int O_PATH = SystemCalls.LINUX ? 0x200000 : 0;
    private static final int O_NOFOLLOW = switch (System.getProperty("os.arch")) {
        case "aarch64", "ppc64le" -> 0x8000;
        default -> 0x20000;
    };

    private final ByteBuffer statfs = SystemCalls.allocate(256);
    private final long statfsAddress = SystemCalls.addressOf(statfs);
    private long path;
    private int descriptor = -1;
    private boolean local;

    /** Moves to the folder whose path is at this address, and says whether it could. */
    boolean open(long path) {
        if (!isAt(path)) {
            close();
            this.path = path;
            descriptor = SystemCalls.openat(-1, path, O_PATH); // an absolute path needs no folder to start from
            local = SystemCalls.LINUX
                    && SystemCalls.fstatfs(descriptor, statfsAddress) == 0
                    && isLocal(statfs.getInt(0));
        }
        return descriptor >= 0;
    }

    boolean isAt(long path) {
        return descriptor >= 0 && this.path == path;
    }

    int descriptor() {
        return descriptor;
    }

    /** Whether a short read here is the end of the file. Elsewhere, as on NFS, FUSE or /proc, only zero is. */
    boolean isLocal() {
        return local;
    }

    /** A link may lead off a local file system, so opening one must fail. */
    int fileFlags() {
        return local ? O_NOFOLLOW : 0;
    }

    void close() {
        if (descriptor >= 0) {
            SystemCalls.close(descriptor);
            descriptor = -1;
        }
    }

    private static boolean isLocal(int fileSystem) {
        return switch (fileSystem) {
            // ext2 to ext4, XFS, Btrfs, F2FS, ZFS, tmpfs
            case 0xEF53, 0x58465342, 0x9123683E, 0xF2F52010, 0x2FC12FC1, 0x01021994 -> true;
            default -> false;
        };
    }
}
