package readbench.core;

import java.nio.file.Path;
import java.util.Objects;

/**
 * Where this installation keeps its parts.
 *
 * @param root holds {@code bin}, {@code lib}, {@code runners} and {@code containers}
 * @param cache holds what can be made again, such as the built Go runner
 */
public record Home(Path root, Path cache) {

    /** The launcher script names the root. */
    public static Home current() {
        return new Home(
                Path.of(System.getProperty("readbench.home", "."))
                        .toAbsolutePath()
                        .normalize(),
                resolveCacheDirectory());
    }

    /** The result is relative only if XDG_CACHE_HOME is unset and the user has no absolute home directory. */
    static Path resolveCacheDirectory() {
        String caches = System.getenv().getOrDefault("XDG_CACHE_HOME", "");
        return (caches.isEmpty() ? user().resolve(".cache") : Path.of(caches).toAbsolutePath()).resolve("readbench");
    }

    /** The user's home directory, as the shell's {@code ~} means it. It is {@code ?} with no HOME or passwd entry. */
    public static Path user() {
        String home = System.getenv().getOrDefault("HOME", "");
        return Path.of(home.isEmpty() ? System.getProperty("user.home") : home);
    }

    /** Validated on use, so that a command that needs no cache runs without a home directory. */
    @Override
    public Path cache() {
        if (!cache.isAbsolute()) {
            throw new UsageException("the cache directory " + cache + " would be inside the working directory, because"
                    + " HOME is not an absolute path; " + Causes.CACHE_REMEDY);
        }
        return cache;
    }

    public static String version() {
        return Objects.requireNonNullElse(Home.class.getPackage().getImplementationVersion(), "unpackaged");
    }

    public Path runners() {
        return root.resolve("runners");
    }
}
