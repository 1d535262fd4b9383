package readbench.graaljs;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import org.graalvm.polyglot.HostAccess.Export;
import org.graalvm.polyglot.Value;

/** The Java side of {@code crypto.createHash}. */
public final class Sha256 {
    private final MessageDigest digest = MessageDigest.getInstance("SHA-256");

    Sha256() throws NoSuchAlgorithmException {}

    @Export
    public void update(Value buffer, int offset, int length) {
        digest.update(Bridge.bytes(buffer, offset, length));
    }

    @Export
    public String hex() {
        return HexFormat.of().formatHex(digest.digest());
    }
}
