package readbench.core.fileset;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.LongAdder;
import readbench.core.UsageException;
import readbench.core.host.Pages;
import readbench.core.host.Platform;

/** Puts a set's contents into the page cache, or takes them out. */
public final class PageCache {

    private static final int ATTEMPTS = 3;

    /** A real tree may hold a library that some process has mapped, whose pages cannot be evicted. */
    private static final double MOST_LEFT = 0.01;

    private PageCache() {}

    public static void warm(FileSet files) throws IOException {
        List<String> paths = files.distinctPaths();
        Parallel.forEachIndex(paths.size(), index -> {
            try (InputStream in =
                    Channels.newInputStream(FileChannel.open(files.root().resolve(paths.get(index))))) {
                in.transferTo(OutputStream.nullOutputStream());
            }
        });
    }

    /**
     * Drops the files' contents from the page cache, and confirms that they are gone.
     *
     * @throws UsageException where that cannot be done, or cannot be confirmed
     */
    public static void evict(FileSet files) throws IOException {
        Platform platform = Platform.current();
        String fileSystem = platform.fileSystem(files.root());
        String elsewhere =
                files.generated() ? "name a folder on another disk with --data-dir" : "copy them to another disk";
        if (platform.inMemory(files.root())) {
            throw Pages.refusal("the files are on " + fileSystem + ", which is memory: " + elsewhere);
        }
        if (fileSystem.equals("zfs")) {
            throw Pages.refusal("ZFS keeps the files in a cache of its own: " + elsewhere);
        }
        if (files.distinctPaths().size() < files.count()) {
            throw Pages.refusal("a file is warm once it has been read: leave out --same-file");
        }
        LongAdder pages = new LongAdder();
        LongAdder left = new LongAdder();
        Parallel.forEachIndex(files.count(), index -> {
            Path file = files.root().resolve(files.paths().get(index));
            try (FileChannel channel = FileChannel.open(file);
                    Arena arena = Arena.ofConfined()) {
                if (channel.size() > 0) {
                    MemorySegment mapping = channel.map(FileChannel.MapMode.READ_ONLY, 0, channel.size(), arena);
                    long cached = platform.evict(file, mapping);
                    for (int attempt = 1; cached > 0 && attempt < ATTEMPTS; attempt++) {
                        channel.force(false); // Pages that have yet to be written stay.
                        cached = platform.evict(file, mapping);
                    }
                    pages.add(Pages.in(mapping));
                    left.add(cached);
                }
            }
        });
        if (left.sum() > pages.sum() * MOST_LEFT) {
            throw Pages.refusal(
                    Math.ceilDiv(100 * left.sum(), pages.sum()) + "% of the files' contents stayed in the page cache: "
                            + "close the programs that use them, or " + elsewhere);
        }
    }
}
