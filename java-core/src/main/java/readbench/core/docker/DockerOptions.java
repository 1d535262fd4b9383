package readbench.core.docker;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import readbench.core.Home;

/**
 * What the user asked of the containers.
 *
 * @param scratch a private local folder, which the caller removes
 * @param pull whether an image that is missing may be pulled
 * @param memoryBytes each container's limit; by default, most of the engine's memory
 * @param userRoots the roots of the user's own files, which are bound read-only
 * @param codeRoots the folders that the user's code loads from, which are bound read-only too
 * @param say  prints a line to the user
 */
public record DockerOptions(
        Home home,
        Path scratch,
        boolean pull,
        @Nullable Double cpus,
        @Nullable Long memoryBytes,
        List<Path> userRoots,
        List<Path> codeRoots,
        Consumer<String> say) {}
