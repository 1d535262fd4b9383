package readbench.core.protocol;

import readbench.report.model.Word;

/** What can be wrong with the user's code, each with its next step. */
public enum Mistake implements Word {
    NO_FUNCTION(
            "it has no read, readAll, readEach or list; export one (static in Java, capitalised in Go), as in docs/code.md"),
    NO_PACKAGE("it needs a package that is not there; add it with npm install, --class-path or go get"),
    UNSUPPORTED("it needs something that this runtime lacks; choose another with --runtime"),
    NOT_LOADED("it does not compile or load; mend it and run again"),
    THROWN("it threw an error; mend it and run again"),
    PENDING("its promise never settled; resolve or reject it on every path"),
    EXITED("it ended the process, by an exit call or an error that nothing caught; return or throw instead"),
    GOT_BYTES("it gave bytes; decode them, or use --op read"),
    GOT_TEXT("it gave a string; add --op text, or return the bytes"),
    GOT_DOCUMENT("it gave an object; add --op json if that is the parsed file, or return what --op asks for"),
    GOT_NOTHING("it gave no result; return the result or a promise of it, and take no callback"),
    GOT_OTHER("it gave a result of the wrong type; docs/code.md has the one for each --op"),
    EXTRA("it gave more results than there are paths; start each call with an empty list");

    private final String advice;

    Mistake(String advice) {
        this.advice = advice;
    }

    /** @param detail the compiler's or runtime's own words, for the user's terminal only */
    public Failure failure(String detail) {
        return new Failure(this == UNSUPPORTED ? Failure.Cause.OTHER : Failure.Cause.WRONG_ANSWER, advice, detail);
    }
}
