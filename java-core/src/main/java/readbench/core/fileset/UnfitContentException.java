package readbench.core.fileset;

import java.io.IOException;

/** A file's content does not suit the operation in every runtime. */
final class UnfitContentException extends IOException {
    private static final long serialVersionUID = 1;

    private final LeftOut reason;

    UnfitContentException(LeftOut reason) {
        super(reason.words());
        this.reason = reason;
    }

    LeftOut reason() {
        return reason;
    }
}
