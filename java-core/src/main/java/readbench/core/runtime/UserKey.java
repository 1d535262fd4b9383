package readbench.core.runtime;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.security.SecureRandom;
import org.apache.commons.codec.digest.HmacAlgorithms;
import org.apache.commons.codec.digest.HmacUtils;
import readbench.core.Home;

/** A random key that never leaves the user's cache folder, so that nobody else can test guesses against a digest. */
public record UserKey(Path file) {
    private static final int KEY_BYTES = 32;
    private static final int DIGEST_CHARACTERS = 12;

    public static UserKey of(Home home) {
        return new UserKey(home.cache().resolve("key"));
    }

    String digest(String value) {
        try {
            if (!Files.exists(file)) {
                create();
            }
            return new HmacUtils(HmacAlgorithms.HMAC_SHA_256, Files.readAllBytes(file))
                    .hmacHex(value)
                    .substring(0, DIGEST_CHARACTERS);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** A temporary file is readable only by its owner. */
    private void create() throws IOException {
        byte[] key = new byte[KEY_BYTES];
        new SecureRandom().nextBytes(key);
        Path partial = Files.createTempFile(Files.createDirectories(file.getParent()), "key", null);
        Files.move(Files.write(partial, key), file, StandardCopyOption.ATOMIC_MOVE);
    }
}
