package readbench.core.protocol;

import java.util.Optional;
import java.util.function.Function;

/** A runner gave no figures. That fails its case, and never the command. */
public final class RunnerException extends Exception {
    private static final long serialVersionUID = 1;

    private final transient Failure failure;

    public RunnerException(Failure failure) {
        super(failure.text());
        this.failure = failure;
    }

    public Failure failure() {
        return failure;
    }

    /** Reads a reply, unless it holds an error or breaks the protocol. */
    static <T> T parse(Fields reply, Function<Fields, T> reader) throws RunnerException {
        Optional<Failure> reported = Failure.reported(reply);
        if (reported.isPresent()) {
            throw new RunnerException(reported.get());
        }
        try {
            return reader.apply(reply);
        } catch (ProtocolException broken) {
            throw new RunnerException(Failure.of(broken));
        }
    }
}
