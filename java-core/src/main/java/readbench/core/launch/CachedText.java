package readbench.core.launch;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Optional;
import readbench.core.Home;

/** A short text in the cache. Another command sees all of it or none. */
public record CachedText(Path file) {
    public static CachedText in(Home home, String folder, String key) throws IOException {
        return new CachedText(
                Files.createDirectories(home.cache().resolve(folder)).resolve(key));
    }

    public Optional<String> read() throws IOException {
        return Files.exists(file) ? Optional.of(Files.readString(file)) : Optional.empty();
    }

    public void write(String text) throws IOException {
        Path partial = Files.writeString(Files.createTempFile(file.getParent(), null, null), text);
        Files.move(partial, file, StandardCopyOption.ATOMIC_MOVE);
    }
}
