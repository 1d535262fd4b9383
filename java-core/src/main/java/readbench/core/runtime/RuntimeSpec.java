package readbench.core.runtime;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A runtime as the user asked for it.
 *
 * @param executable the {@code java}, {@code node}, {@code go}, {@code bun} or {@code deno} to use instead of the usual
 *     one
 * @param command the whole command of a {@link Kind#CUSTOM} runner, less the job and result files
 * @param named whether the user named it, which makes its absence an error instead of a skipped row
 */
public record RuntimeSpec(
        String name,
        Kind kind,
        @Nullable Path executable,
        @Nullable String image,
        List<String> flags,
        Map<String, String> env,
        @Nullable Integer openFiles,
        List<String> command,
        boolean named) {

    public static RuntimeSpec of(Kind kind) {
        return new RuntimeSpec(kind.word(), kind, null, null, List.of(), Map.of(), null, List.of(), false);
    }
}
