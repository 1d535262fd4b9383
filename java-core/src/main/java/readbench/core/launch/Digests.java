package readbench.core.launch;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.DigestOutputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Stream;

/** SHA-256, for executables and for cache keys. */
public final class Digests {
    private Digests() {}

    /**
     * Hashes the words, then every file at or under the paths. With one file and no words, it is that file's usual
     * hash.
     */
    public static String sha256(List<String> words, Path... paths) throws IOException {
        MessageDigest digest;
        try {
            digest = MessageDigest.getInstance("SHA-256");
        } catch (NoSuchAlgorithmException e) {
            throw new AssertionError("every JDK has SHA-256", e);
        }
        words.forEach(word -> digest.update((word + "\0").getBytes(StandardCharsets.UTF_8)));
        for (Path path : paths) {
            try (Stream<Path> tree = Files.walk(path.toRealPath());
                    OutputStream out = new DigestOutputStream(OutputStream.nullOutputStream(), digest)) {
                for (Path file : tree.filter(Files::isRegularFile).sorted().toList()) {
                    Files.copy(file, out);
                }
            }
        }
        return HexFormat.of().formatHex(digest.digest());
    }
}
