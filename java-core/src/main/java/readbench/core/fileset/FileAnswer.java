package readbench.core.fileset;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PushbackInputStream;
import java.io.PushbackReader;
import java.io.Reader;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.Checksum;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.commons.io.function.IOFunction;
import readbench.report.model.Operation;

/** The right result of an operation on one file, in the protocol's terms. Files are streamed, so any size will do. */
public record FileAnswer(long size, int checksum, long measure, int sample) {
    /** The reading of a path with no file, or of a file whose result is not counted. */
    public static final FileAnswer NOTHING = new FileAnswer(0, 0, 0, 0);

    private static final int BUFFER = 8192;
    private static final byte[] BOM = "\uFEFF".getBytes(StandardCharsets.UTF_8);

    /** @throws UnfitContentException if the runtimes would not all accept the content and agree on it */
    public static FileAnswer of(Path file, Operation op) throws IOException {
        return switch (op) {
            case READ, COPY -> streamed(file, in -> ofBytes(in).summary());
            case TEXT -> streamed(file, FileAnswer::text);
            case JSON -> streamed(file, in -> JsonSummarizer.summarize(withoutBom(decoded(in))));
            case HASH ->
                streamed(
                        file,
                        in -> text(new ByteArrayInputStream(
                                DigestUtils.sha256Hex(in).getBytes(StandardCharsets.UTF_8))));
            case STAT -> new FileAnswer(Files.size(file), 1, Files.size(file), 1);
            case LIST -> new FileAnswer(Files.size(file), 0, 0, 0);
            case EMPTY_PROMISES, TRUTHINESS -> throw new IllegalArgumentException(op + " has no files");
        };
    }

    private static FileAnswer streamed(Path file, IOFunction<InputStream, Digest> summarise) throws IOException {
        try (FileChannel channel = FileChannel.open(file)) {
            Digest summary = summarise.apply(Channels.newInputStream(channel));
            return new FileAnswer(channel.position(), summary.checksum(), summary.measure(), summary.sample());
        } catch (CharacterCodingException e) {
            throw new UnfitContentException(LeftOut.NOT_UTF8);
        }
    }

    public static FileAnswer ofBytes(InputStream in) throws IOException {
        CRC32 crc = new CRC32();
        byte[] buffer = new byte[BUFFER];
        long size = 0;
        int first = 0;
        int last = 0;
        for (int count = in.read(buffer); count > 0; count = in.read(buffer)) {
            first = size == 0 ? buffer[0] & 0xFF : first;
            last = buffer[count - 1] & 0xFF;
            crc.update(buffer, 0, count);
            size += count;
            if (size == BUFFER) {
                buffer = new byte[32 * BUFFER]; // Only a large file pays for a large buffer.
            }
        }
        return new FileAnswer(size, (int) crc.getValue(), size, first + 256 * last);
    }

    record Digest(long measure, int sample, int checksum) {}

    private Digest summary() {
        return new Digest(measure, sample, checksum);
    }

    private static Reader decoded(InputStream in) {
        return new InputStreamReader(in, StandardCharsets.UTF_8.newDecoder());
    }

    /** Leading byte order marks do not count, since some readers drop one. */
    private static Digest text(InputStream in) throws IOException {
        PushbackInputStream rest = new PushbackInputStream(in, BOM.length);
        byte[] start;
        do {
            start = rest.readNBytes(BOM.length);
        } while (Arrays.equals(start, BOM));
        rest.unread(start);
        Checksum ofBytes = new CRC32();
        Reader reader = decoded(new CheckedInputStream(rest, ofBytes));
        char[] buffer = new char[BUFFER / 2];
        long length = 0;
        int first = 0;
        int last = 0;
        for (int count = reader.read(buffer); count > 0; count = reader.read(buffer)) {
            first = length == 0 ? buffer[0] : first;
            last = buffer[count - 1];
            length += count;
        }
        return new Digest(length, first + 65536 * last, (int) ofBytes.getValue());
    }

    private static Reader withoutBom(Reader reader) throws IOException {
        PushbackReader rest = new PushbackReader(reader);
        int first = rest.read();
        if (first != -1 && first != '\uFEFF') {
            rest.unread(first);
        }
        return rest;
    }
}
