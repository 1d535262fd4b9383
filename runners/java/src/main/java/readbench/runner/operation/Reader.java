package readbench.runner.operation;

import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Gets one file's result. The methods that a style calls are printed with it, as are the members that they name. */
public interface Reader<T extends @Nullable Object> {
    T read(Path path) throws IOException;

    default T readThenDecode(Path path) throws IOException {
        throw new IllegalArgumentException("this operation has no second step");
    }

    default T stream(Path path) throws IOException {
        throw new IllegalArgumentException("this operation cannot be done a chunk at a time");
    }

    default T decode(byte[] bytes) {
        throw new IllegalArgumentException("this operation cannot be done on a file's bytes");
    }
}
