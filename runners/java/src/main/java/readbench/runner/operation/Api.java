package readbench.runner.operation;

import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** A way to do an operation. */
public enum Api {
    /** With {@link Reader#read}. */
    BLOCKING,
    /** With {@link Reader#readThenDecode}. */
    TWO_STEP,
    /** With {@link Reader#stream}. */
    STREAM,
    /** With {@link Reader#decode}, on bytes that the style has read. */
    BYTES,
    /** With {@link readbench.runner.Chunks}. */
    CHUNKS,
    /** With the user's code. The everyday styles print such an operation. */
    CODE;

    /** The reader's method that stands in for {@code read}. */
    public String method() {
        return this == TWO_STEP ? "readThenDecode" : this == STREAM ? "stream" : "read";
    }

    /** A reader whose {@code read} calls that method. */
    public <T extends @Nullable Object> Reader<T> of(Reader<T> reader) {
        if (this != TWO_STEP && this != STREAM) {
            return reader;
        }
        return new Reader<>() {
            @Override
            public T read(Path path) throws IOException {
                return Api.this == STREAM ? reader.stream(path) : reader.readThenDecode(path);
            }
        };
    }
}
