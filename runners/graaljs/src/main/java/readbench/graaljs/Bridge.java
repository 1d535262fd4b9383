package readbench.graaljs;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.security.NoSuchAlgorithmException;
import java.util.List;
import java.util.zip.CRC32;
import org.graalvm.polyglot.Context;
import org.graalvm.polyglot.HostAccess.Export;
import org.graalvm.polyglot.Source;
import org.graalvm.polyglot.Value;

/** All that the built-in JavaScript modules can reach of Java. They know it as {@code host}; see host.d.ts. */
public final class Bridge {
    @Export
    public final EventLoop loop;

    @Export
    public final FileBridge files;

    @Export
    public final ProcessBridge process;

    private final Context context;

    Bridge(Context context, EventLoop loop, List<String> arguments) {
        this.context = context;
        this.loop = loop;
        this.files = new FileBridge(loop);
        this.process = new ProcessBridge(context.getEngine(), arguments);
    }

    /** Sets up Node's globals and runs the script's top level. */
    void start() throws IOException {
        Value module = context.eval("js", "({})");
        compileBuiltIn("modules.js").executeVoid(module, null, null, null, this);
        module.getMember("exports").executeVoid();
    }

    /**
     * A module's text as a function of {@code module}, {@code exports}, {@code require}, {@code __dirname} and
     * {@code host}.
     */
    @Export
    public Value compile(String name, String text) {
        String wrapped = "(function (module, exports, require, __dirname, host) {" + text + "\n})";
        return context.eval(Source.newBuilder("js", wrapped, name).buildLiteral());
    }

    @Export
    public Value compileBuiltIn(String name) throws IOException {
        return compile(name, resource(name));
    }

    static String resource(String name) throws IOException {
        try (InputStream in = Bridge.class.getResourceAsStream(name)) {
            return new String(in.readAllBytes(), UTF_8);
        }
    }

    @Export
    public String decode(ByteBuffer bytes) {
        return new String(bytes.array(), bytes.arrayOffset(), bytes.limit(), UTF_8);
    }

    @Export
    public Sha256 sha256() throws NoSuchAlgorithmException {
        return new Sha256();
    }

    @Export
    public long crc32(Value buffer, int offset, int length) {
        return crc32(bytes(buffer, offset, length));
    }

    static byte[] bytes(Value buffer, int offset, int length) {
        byte[] bytes = new byte[length];
        buffer.readBuffer(offset, bytes, 0, length);
        return bytes;
    }

    @Export
    public long crc32OfText(String text) {
        return crc32(text.getBytes(UTF_8));
    }

    private static long crc32(byte[] bytes) {
        CRC32 crc = new CRC32();
        crc.update(bytes);
        return crc.getValue();
    }
}
