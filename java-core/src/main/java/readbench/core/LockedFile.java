package readbench.core;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/**
 * A note: a locked file that records what its owner has yet to clean up. The system drops the lock however the owner
 * ends, so a note that can be locked marks leftovers, and one that cannot marks a command that is still alive.
 */
public final class LockedFile implements AutoCloseable {
    /** Closing any channel on a file drops this process's lock on it, so it must not probe its own notes. */
    private static final Set<Path> HELD = ConcurrentHashMap.newKeySet();

    private final Path file;
    private final FileChannel channel;

    /** Cleans up after a dead owner, and deletes the note if that is done. */
    @FunctionalInterface
    public interface Cleanup<E extends Exception> {
        void cleanUp(LockedFile note, String text) throws IOException, E;
    }

    private LockedFile(Path file) throws IOException {
        this.file = file;
        this.channel = FileChannel.open(file, StandardOpenOption.WRITE);
        HELD.add(file);
    }

    /** A new note, whose name is unique on any machine. */
    public static LockedFile create(Path folder) throws IOException {
        Path file = Files.createDirectories(folder).resolve("readbench-" + UUID.randomUUID());
        LockedFile note = new LockedFile(Files.createFile(file));
        note.channel.lock();
        return note;
    }

    /** Calls {@code cleanup} with each note in the folder whose owner has died. */
    public static <E extends Exception> void sweep(Path folder, Cleanup<E> cleanup) throws IOException, E {
        List<Path> files;
        try (Stream<Path> listing = Files.isDirectory(folder) ? Files.list(folder) : Stream.empty()) {
            files = listing.filter(file -> !HELD.contains(file)).toList();
        }
        for (Path file : files) {
            try (LockedFile note = new LockedFile(file)) {
                String text = Files.readString(file);
                // An empty note's owner may be about to lock it.
                if (!text.isEmpty() && note.channel.tryLock() != null) {
                    cleanup.cleanUp(note, text);
                }
            } catch (NoSuchFileException done) {
                // Its owner, or another command's sweep, has already deleted it.
            }
        }
    }

    public String name() {
        return file.getFileName().toString();
    }

    public void write(String text) throws IOException {
        channel.write(StandardCharsets.UTF_8.encode(text));
    }

    public boolean held() {
        return channel.isOpen();
    }

    /** Deletes the note. Call it once nothing is left to clean up. */
    public void delete() throws IOException {
        Files.deleteIfExists(file);
    }

    /** Releases the lock. Unless the note was deleted, the next sweep finds it. */
    @Override
    public void close() throws IOException {
        channel.close();
        HELD.remove(file);
    }
}
