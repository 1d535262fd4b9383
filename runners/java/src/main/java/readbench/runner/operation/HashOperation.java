package readbench.runner.operation;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.DigestInputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.Set;

/** A hash in hex is measured as any other text. */
final class HashOperation extends TextOperation implements Reader<String> {
    @Override
    public String read(Path path) throws IOException {
        return HexFormat.of().formatHex(sha256().digest(Files.readAllBytes(path)));
    }

    @Override
    public String stream(Path path) throws IOException {
        try (var in = new DigestInputStream(Files.newInputStream(path), sha256())) {
            in.transferTo(OutputStream.nullOutputStream());
            return HexFormat.of().formatHex(in.getMessageDigest().digest());
        }
    }

    @Override
    public String decode(byte[] bytes) {
        return HexFormat.of().formatHex(sha256().digest(bytes));
    }

    @Override
    public Set<Api> apis() {
        return Set.of(Api.BLOCKING, Api.STREAM, Api.BYTES, Api.CODE);
    }

    @Override
    public boolean holdsOnlyChunks() {
        return true;
    }

    private static MessageDigest sha256() {
        try {
            return MessageDigest.getInstance("SHA-256");
        } catch (NoSuchAlgorithmException error) {
            throw new IllegalStateException(error);
        }
    }
}
