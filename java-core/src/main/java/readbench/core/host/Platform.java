package readbench.core.host;

import java.io.Closeable;
import java.io.IOException;
import java.lang.foreign.MemorySegment;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import readbench.core.UsageException;
import readbench.report.model.Host;

/** What the core needs from the operating system. */
public sealed interface Platform permits Linux, MacOs {
    static Platform current() {
        String os = System.getProperty("os.name");
        return switch (os) {
            case "Linux" -> new Linux(Path.of("/"));
            case "Mac OS X" -> new MacOs();
            default -> throw new UsageException(os + " is not supported: use Linux, macOS, or WSL on Windows");
        };
    }

    /** The bytes that can be had without swapping or passing a cgroup's limit. The page cache counts as free. */
    long availableMemory();

    /** Returns how many files the page cache can hold, however small they are. */
    long getMaxCachedFiles();

    ProcessTable getProcessTable();

    /** SIGSTOP. */
    int stopSignal();

    /** SIGCONT. */
    int continueSignal();

    /** Keeps the calling thread, and any that it starts, on one core until this is closed, if the system can. */
    Closeable keepToOneCore();

    /** Whether a quota limits the CPU time of this process and its children. */
    boolean hasCpuQuota();

    /** Drops a file's contents from the page cache, and returns how many of its pages stayed. */
    long evict(Path file, MemorySegment mapping) throws IOException;

    /** Whether a file shares its blocks with another; null where that cannot be seen. */
    @Nullable
    Boolean cloned(Path copy);

    /** @param data where the files are, or will be */
    Host host(@Nullable String label, Path data);

    /** The type of the file system that holds a path, or would hold it. */
    default String fileSystem(Path path) {
        Path existing = path.toAbsolutePath();
        while (!Files.exists(existing) && existing.getParent() != null) {
            existing = existing.getParent();
        }
        try {
            return Files.getFileStore(existing).type();
        } catch (IOException e) {
            return "unknown";
        }
    }

    default boolean inMemory(Path path) {
        return Hosts.MEMORY_FILE_SYSTEMS.contains(fileSystem(path));
    }
}
