package readbench.runner.operation;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import readbench.runner.JobFile;
import readbench.runner.Pass;

/** How one file is read and how its result is measured, whichever style schedules it. */
public interface FileOperation {
    /** The one table of operations. {@code describe} takes their words from its source. */
    static FileOperation named(String word) {
        return switch (word) {
            case "read" -> new ReadOperation();
            case "text" -> new TextOperation();
            case "json" -> new JsonOperation();
            case "hash" -> new HashOperation();
            case "stat" -> new StatOperation();
            case "list" -> new ListOperation();
            case "copy" -> new CopyOperation();
            default -> throw new IllegalArgumentException("the Java runner has no operation " + word);
        };
    }

    /** The ways in which it can be done. A style supports the operations that have its own. */
    Set<Api> apis();

    /** Never called for the user's code, so whatever only reading needs belongs in the reader. */
    Reader<?> reader(JobFile job, List<Path> paths, boolean verifying);

    /** Gives the result's measure and sample to {@link Pass#finish}, or throws if it is of the wrong type. */
    void measure(Pass pass, int file, @Nullable Object result);

    /** Of a result that has been measured. */
    int checksum(@Nullable Object result);

    /** Empties a result that has been measured, so that code which returns it again is found. */
    default void clearResult(@Nullable Object result) {}

    /** Whether its {@link Reader#stream} never holds a whole file. */
    default boolean holdsOnlyChunks() {
        return false;
    }

    default boolean admitsNull() {
        return false;
    }

    /** Removes what the verifying pass over this many files has left on disk. */
    default void cleanUp(JobFile job, int files) throws IOException {}
}
