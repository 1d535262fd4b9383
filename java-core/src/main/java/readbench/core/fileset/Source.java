package readbench.core.fileset;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Where a workload's files come from. Globs and excludes are patterns as in {@code .gitignore}. */
public sealed interface Source {
    /** @param sameFile whether it is one file, listed {@code files} times */
    record Generated(int files, long size, boolean sameFile, Content content) implements Source {}

    record Directory(
            Path dir,
            List<String> globs,
            List<String> excludes,
            @Nullable Integer sample) implements Source {}

    /** @param names absolute, or relative to {@code from} */
    record Listed(
            Path from,
            List<String> names,
            List<String> globs,
            List<String> excludes,
            @Nullable Integer sample) implements Source {}

    /** No files: {@code count} repeats of a control, on a collection of {@code keys} keys where it has one. */
    record Control(int count, int keys) implements Source {}
}
