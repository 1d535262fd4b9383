package readbench.report.store;

import readbench.report.text.Printable;

/** Stored results cannot be used as asked. The message is one line for the user: the cause and the fix. */
public final class BadResultsException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public BadResultsException(String message) {
        super(Printable.line(message));
    }
}
