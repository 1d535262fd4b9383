package readbench.core;

/** A mistake that the user can fix. Its message is one line that names the cause and the fix; the exit status is 2. */
public final class UsageException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public UsageException(String message) {
        super(message);
    }

    public UsageException(String message, Throwable cause) {
        super(message, cause);
    }
}
