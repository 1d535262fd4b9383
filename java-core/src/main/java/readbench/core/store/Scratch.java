package readbench.core.store;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;
import readbench.core.Causes;
import readbench.core.Home;
import readbench.core.LockedFile;
import readbench.core.UsageException;
import readbench.core.host.Platform;

/**
 * Our own folder for generated files, copies and jobs. A locked note in the cache names it, so that the next start can
 * remove it after {@code kill -9}, and never while its owner lives.
 */
public final class Scratch implements AutoCloseable {
    private static final long MIN_FREE_BYTES = 4 << 20;

    private final Path path;
    private final LockedFile note;

    private Scratch(Path path, LockedFile note) {
        this.path = path;
        this.note = note;
    }

    /** Also removes what dead commands left. */
    public static Scratch create(Home home, Optional<Path> dataDir) throws IOException {
        Path notes = notes(home);
        Path parent = dataDir.isPresent() ? dataDir.get() : onDisk(home);
        if (!Files.isDirectory(parent) || !Files.isWritable(parent)) {
            throw new UsageException("cannot put files in " + parent
                    + ": it is not a folder that you can write to; choose another with --data-dir");
        }
        LockedFile.sweep(notes, (dead, folder) -> {
            if (Path.of(folder).endsWith(dead.name())) {
                new Scratch(Path.of(folder), dead).close();
            }
        });
        requireFreeSpace(home.cache());
        LockedFile note = LockedFile.create(notes);
        Scratch scratch = new Scratch(parent.toRealPath().resolve(note.name()), note);
        try {
            note.write(scratch.path.toString());
            Files.createDirectory(
                    scratch.path, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")));
            return scratch;
        } catch (IOException e) {
            scratch.close();
            throw e;
        }
    }

    public Path path() {
        return path;
    }

    @Override
    public void close() throws IOException {
        try (note) {
            if (Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS)) {
                PathUtils.deleteDirectory(path);
            }
            note.delete();
        }
    }

    private static Path notes(Home home) {
        try {
            return Files.createDirectories(home.cache().resolve("scratch"));
        } catch (IOException e) {
            throw new UsageException(
                    "cannot write to the cache directory " + home.cache() + ": " + Causes.reason(e) + "; "
                            + Causes.CACHE_REMEDY,
                    e);
        }
    }

    /** Compilers and runners write to the cache too, and their errors on a full disk do not name the cause. */
    private static void requireFreeSpace(Path cache) {
        File directory = cache.toFile();
        long freeBytes = directory.getUsableSpace();
        // Some file systems report no size at all.
        if (freeBytes < MIN_FREE_BYTES && directory.getTotalSpace() > 0) {
            throw new UsageException("the disk of the cache directory " + cache + " is full (" + freeBytes
                    + " bytes free); free some space, or " + Causes.CACHE_REMEDY);
        }
    }

    /** A temporary folder is often memory, so the cache comes first. */
    private static Path onDisk(Home home) {
        return Stream.of(home.cache(), Path.of("/var/tmp"))
                .filter(folder ->
                        Files.isWritable(folder) && !Platform.current().inMemory(folder))
                .findFirst()
                .orElse(home.cache());
    }
}
