package readbench.core.docker;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.Channels;
import java.nio.channels.Pipe;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveOutputStream;

/** Writes tar archives for the engine. They are streamed, so their size costs neither memory nor disk. */
final class Tar {
    private static final int BUFFER_BYTES = 1 << 16;

    private final TarArchiveOutputStream out;
    private final User owner;

    /** Writes the entries. */
    @FunctionalInterface
    interface Entries {
        void writeTo(Tar tar) throws IOException;
    }

    private Tar(TarArchiveOutputStream out, User owner) {
        this.out = out;
        this.owner = owner;
        out.setLongFileMode(TarArchiveOutputStream.LONGFILE_POSIX);
        out.setBigNumberMode(TarArchiveOutputStream.BIGNUMBER_POSIX);
    }

    /** Passes the archive to {@code request} while another thread writes it. */
    static <T> T stream(User owner, Entries content, Function<InputStream, T> request) throws IOException {
        Pipe pipe = Pipe.open();
        FutureTask<Boolean> writing = new FutureTask<>(() -> {
            try (Pipe.SinkChannel sink = pipe.sink();
                    TarArchiveOutputStream out = new TarArchiveOutputStream(
                            new BufferedOutputStream(Channels.newOutputStream(sink), BUFFER_BYTES),
                            StandardCharsets.UTF_8.name())) {
                content.writeTo(new Tar(out, owner));
            }
            return true;
        });
        Thread.ofPlatform().daemon().start(writing);
        try (InputStream archive = Channels.newInputStream(pipe.source())) {
            T reply = request.apply(archive);
            writing.get();
            return reply;
        } catch (ExecutionException | InterruptedException e) {
            throw new IOException("cannot send files to Docker: " + Failures.cause(e), e);
        }
    }

    void folder(String name) throws IOException {
        out.putArchiveEntry(entry(name + "/"));
        out.closeArchiveEntry();
    }

    void emptyFile(String name) throws IOException {
        out.putArchiveEntry(entry(name));
        out.closeArchiveEntry();
    }

    void file(String name, Path source) throws IOException {
        TarArchiveEntry entry = entry(name);
        entry.setSize(Files.size(source));
        entry.setModTime(wholeSeconds(Files.getLastModifiedTime(source).toMillis()));
        out.putArchiveEntry(entry);
        Files.copy(source, out);
        out.closeArchiveEntry();
    }

    /** A file, or a folder with all that is below it. */
    void tree(String name, Path source) throws IOException {
        try (Stream<Path> walk = Files.walk(source, FileVisitOption.FOLLOW_LINKS)) {
            for (Path path : walk.toList()) {
                String below = Path.of(name).resolve(source.relativize(path)).toString();
                if (Files.isDirectory(path)) {
                    folder(below);
                } else {
                    file(below, path);
                }
            }
        }
    }

    private TarArchiveEntry entry(String name) {
        TarArchiveEntry entry = new TarArchiveEntry(name);
        entry.setUserId(owner.uid());
        entry.setGroupId(owner.gid());
        entry.setModTime(wholeSeconds(System.currentTimeMillis()));
        return entry;
    }

    /** A fraction of a second would cost each entry an extended header. */
    private static long wholeSeconds(long millis) {
        return millis / 1000 * 1000;
    }
}
