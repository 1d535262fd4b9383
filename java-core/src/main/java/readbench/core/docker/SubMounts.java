package readbench.core.docker;

import com.github.dockerjava.api.model.Info;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.testcontainers.utility.ComparableVersion;

/** The mounts below the user's folders. Before Docker 25 or Linux 5.12, a read-only bind leaves them writable. */
final class SubMounts {
    private static final Path MOUNTS = Path.of("/proc/self/mounts");
    private static final Pattern OCTAL_ESCAPE = Pattern.compile("\\\\([0-7]{3})");

    private SubMounts() {}

    /** Those that need a read-only bind of their own on this engine. */
    static List<Path> leftWritable(List<Path> roots, Info engine) throws IOException {
        boolean recursive = atLeast(engine.getServerVersion(), "25.0") && atLeast(engine.getKernelVersion(), "5.12");
        if (recursive || !Files.exists(MOUNTS)) {
            return List.of();
        }
        return new String(Files.readAllBytes(MOUNTS), StandardCharsets.UTF_8)
                .lines()
                .map(line -> Path.of(unescape(line.split(" ", 3)[1])))
                .filter(mount -> roots.stream().anyMatch(root -> isBelow(mount, root)))
                .filter(Files::exists)
                .distinct()
                .toList();
    }

    static boolean isBelow(Path mount, Path root) {
        return mount.startsWith(root) && !mount.equals(root);
    }

    private static boolean atLeast(@Nullable String version, String least) {
        return version != null
                && version.matches("\\d+\\..*")
                && new ComparableVersion(version).isGreaterThanOrEqualTo(least);
    }

    private static String unescape(String field) {
        return OCTAL_ESCAPE
                .matcher(field)
                .replaceAll(code -> Matcher.quoteReplacement(Character.toString(Integer.parseInt(code.group(1), 8))));
    }
}
