package readbench.core.launch;

/** A runtime is not available, locally or in a container. The message says why, and how to get it. */
public final class MissingRuntimeException extends Exception {
    private static final long serialVersionUID = 1;

    public MissingRuntimeException(String message) {
        super(message);
    }
}
