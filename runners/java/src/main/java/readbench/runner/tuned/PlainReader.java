package readbench.runner.tuned;

import java.io.FileInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import readbench.runner.Chunks;
import readbench.runner.Pass;

/** Reads with the JDK's thinnest API, which needs no linking and is right on any file system. */
public final class PlainReader implements BatchReader {
    private final String[] paths;
    private final byte[] bytes = new byte[64 * 1024];
    private final ByteBuffer buffer = ByteBuffer.wrap(bytes);

    public PlainReader(String[] paths) {
        this.paths = paths;
    }

    @Override
    public PlainReader another() {
        return new PlainReader(paths);
    }

    @Override
    public void read(Pass pass, Batches.Cursor files) throws IOException {
        Chunks chunks = pass.chunks();
        for (int file = files.take(); file >= 0; file = files.take()) {
            chunks.start(file);
            read(file, chunks, files);
            chunks.finish();
        }
    }

    void read(int file, Chunks chunks, Batches.Cursor files) throws IOException {
        try (var in = new FileInputStream(paths[file])) {
            int count;
            do {
                count = in.read(bytes);
                chunks.add(buffer, Math.max(count, 0));
                files.reads++;
            } while (count >= 0);
        }
    }
}
