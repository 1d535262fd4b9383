package readbench.runner.operation;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;
import readbench.runner.JobFile;
import readbench.runner.Pass;
import readbench.runner.code.CodeMistake;

public final class ReadOperation implements FileOperation, Reader<byte[]> {
    private static final int PAGE_BYTES = 4096;

    @Override
    public byte[] read(Path path) throws IOException {
        return Files.readAllBytes(path);
    }

    @Override
    public byte[] stream(Path path) throws IOException {
        try (var in = Files.newInputStream(path)) {
            var whole = new ByteArrayOutputStream();
            in.transferTo(whole);
            return whole.toByteArray();
        }
    }

    @Override
    public byte[] decode(byte[] bytes) {
        return bytes;
    }

    @Override
    public Set<Api> apis() {
        return Set.of(Api.BLOCKING, Api.STREAM, Api.BYTES, Api.CHUNKS, Api.CODE);
    }

    @Override
    public Reader<?> reader(JobFile job, List<Path> paths, boolean verifying) {
        return this;
    }

    @Override
    public void measure(Pass pass, int file, @Nullable Object result) {
        if (result instanceof byte[] bytes) {
            int size = bytes.length;
            pass.finish(file, result, size, size == 0 ? 0 : sample(bytes[0], bytes[size - 1]));
        } else if (result instanceof ByteBuffer buffer) {
            int size = buffer.remaining();
            int start = buffer.position();
            touchPages(buffer);
            pass.finish(file, result, size, size == 0 ? 0 : sample(buffer.get(start), buffer.get(start + size - 1)));
        } else {
            throw CodeMistake.wrongType(result, "a byte[] or a ByteBuffer");
        }
    }

    @Override
    public int checksum(@Nullable Object result) {
        var crc = new CRC32();
        if (result instanceof ByteBuffer buffer) {
            crc.update(buffer.duplicate());
        } else {
            crc.update((byte[]) result);
        }
        return (int) crc.getValue();
    }

    /** A memory mapping reads a page only when it is accessed. An array is always in memory already. */
    private static void touchPages(ByteBuffer buffer) {
        int sum = 0;
        for (long offset = buffer.position(); offset < buffer.limit(); offset += PAGE_BYTES) {
            sum += buffer.get((int) offset);
        }
        Blackhole.consume(sum);
    }

    public static int sample(byte first, byte last) {
        return (first & 0xFF) + 256 * (last & 0xFF);
    }
}
