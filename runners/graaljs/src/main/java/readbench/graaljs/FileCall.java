package readbench.graaljs;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The blocking calls behind {@code node:fs}. The subject is a path, or a descriptor in decimal. */
enum FileCall {
    READ,
    WRITE,
    WRITE_OPEN,
    LIST,
    STAT,
    COPY,
    REMOVE,
    OPEN,
    READ_SOME,
    FSYNC,
    CLOSE;

    /** The answer, which is never a string, or else the failure as {@link Errno#describe} words it. */
    @Nullable
    Object outcome(String subject, String argument) {
        try {
            return perform(subject, argument);
        } catch (IOException | RuntimeException | OutOfMemoryError failure) {
            return Errno.describe(failure);
        }
    }

    private @Nullable Object perform(String subject, String argument) throws IOException {
        switch (this) {
            case READ -> {
                return ByteBuffer.wrap(Files.readAllBytes(Path.of(subject))); // JavaScript sees this array, not a copy.
            }
            case LIST -> {
                return list(Path.of(subject));
            }
            case STAT -> {
                return Files.size(Path.of(subject));
            }
            case OPEN -> {
                return OpenFiles.open(Path.of(subject), argument.equals("w"));
            }
            case READ_SOME -> {
                return OpenFiles.read(Integer.parseInt(subject), Integer.parseInt(argument));
            }
            case WRITE -> Files.writeString(Path.of(subject), argument);
            case WRITE_OPEN -> OpenFiles.write(Integer.parseInt(subject), argument);
            case COPY -> Files.copy(Path.of(subject), Path.of(argument), StandardCopyOption.REPLACE_EXISTING);
            case REMOVE -> Files.delete(Path.of(subject));
            case FSYNC -> OpenFiles.fsync(Integer.parseInt(subject));
            case CLOSE -> OpenFiles.close(Integer.parseInt(subject));
        }
        return null;
    }

    /** Each name after a letter for its type: f, d, or ? for any other. */
    private static String[] list(Path folder) throws IOException {
        List<String> entries = new ArrayList<>();
        try (DirectoryStream<Path> children = Files.newDirectoryStream(folder)) {
            for (Path child : children) {
                BasicFileAttributes type = Files.readAttributes(child, BasicFileAttributes.class, NOFOLLOW_LINKS);
                entries.add((type.isRegularFile() ? "f" : type.isDirectory() ? "d" : "?") + child.getFileName());
            }
        }
        return entries.toArray(new String[0]);
    }
}
