package readbench.core.fileset;

import java.io.IOException;
import java.nio.file.Path;

/** One of the user's files changed, so that later runs would not do the same work as earlier ones. */
public final class FilesChangedException extends IOException {
    /** The message for the shared results, which name no file. */
    public static final String SHARED =
            "one of the files changed during the run, so measuring stopped. The runs shown ended before that. Start again on a copy, or leave the file out with --exclude.";

    private static final long serialVersionUID = 1;

    /** @param changedFile {@code reader} itself, or a file that it loads */
    public FilesChangedException(Path changedFile, Path reader) {
        super(changedFile + " changed during the run, so later runs would measure another version of "
                + reader.getFileName() + "; start again with a new --out");
    }

    public FilesChangedException(String path) {
        super(
                path
                        + " changed during the run, so later runs would not do the same work; start again on a copy, or leave it out with --exclude");
    }
}
