package readbench.graaljs;

import org.graalvm.polyglot.HostAccess.Export;
import org.graalvm.polyglot.Value;
import org.jspecify.annotations.Nullable;

/** File calls from JavaScript. Each is one call into Java, and an asynchronous one adds one call back. */
public final class FileBridge {
    private static final FileCall[] CALLS = FileCall.values();

    private final EventLoop loop;

    FileBridge(EventLoop loop) {
        this.loop = loop;
    }

    /** The number for a {@link FileCall}'s name. */
    @Export
    @SuppressWarnings("EnumOrdinal") // a number crosses the bridge faster than a name
    public int find(String name) {
        return FileCall.valueOf(name).ordinal();
    }

    @Export
    public @Nullable Object now(int call, String subject, String argument) {
        return CALLS[call].outcome(subject, argument);
    }

    @Export
    public void later(int call, String subject, String argument, Value callback) {
        loop.submit(new FileRequest(CALLS[call], subject, argument, callback));
    }
}
