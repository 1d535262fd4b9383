package readbench.core.launch;

import java.io.IOException;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;
import readbench.core.fileset.FileSet;

/** A file set as one launcher's runners see it. */
public interface Stage {

    /** The folder that holds the files. */
    String root();

    /** The file of NUL-terminated paths that a job names. */
    String paths();

    /** An empty folder of our own that a copy job writes into. */
    String copies();

    /** Shows the runners what a generated set's files hold now, with their times of modification. */
    default void update(FileSet files) throws IOException {}

    /** Shows each file in {@link #copies} to the visitor, then empties the folder. */
    void takeCopies(CopyVisitor visitor) throws IOException;

    /** Receives the copies that a run made. */
    @FunctionalInterface
    interface CopyVisitor {
        /** @param cloned whether it shares its blocks with the original; null where that cannot be seen */
        void visit(String name, InputStream content, @Nullable Boolean cloned) throws IOException;
    }
}
