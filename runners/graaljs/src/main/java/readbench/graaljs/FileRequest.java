package readbench.graaljs;

import org.graalvm.polyglot.Value;
import org.jspecify.annotations.Nullable;

/** One asynchronous file call, from the event loop to the pool and back. The queues make its field safe to share. */
final class FileRequest {
    private final FileCall call;
    private final String subject;
    private final String argument;
    private final Value callback;
    private @Nullable Object outcome;

    FileRequest(FileCall call, String subject, String argument, Value callback) {
        this.call = call;
        this.subject = subject;
        this.argument = argument;
        this.callback = callback;
    }

    void perform() {
        outcome = call.outcome(subject, argument);
    }

    void deliver() {
        callback.executeVoid(outcome);
    }
}
