import java.io.FileInputStream;
import java.io.IOException;
import java.nio.file.Path;

/** One file's bytes. Readbench calls it from a pool, at each --concurrency. */
class Streamed {
    static byte[] read(Path path) throws IOException {
        try (var in = new FileInputStream(path.toFile())) {
            return in.readAllBytes();
        }
    }
}
