package readbench.core.runtime;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;

/** A language that the user's code can be in. */
public enum Language {
    JAVASCRIPT(
            List.of(Kind.NODE, Kind.BUN, Kind.DENO, Kind.GRAALJS, Kind.GRAALJS_JIT),
            "js",
            "cjs",
            "mjs",
            "ts",
            "cts",
            "mts"),
    JAVA(List.of(Kind.JAVA), "java"),
    GO(List.of(Kind.GO), "go");

    @SuppressWarnings("ImmutableEnumChecker")
    private final List<Kind> kinds;

    @SuppressWarnings("ImmutableEnumChecker")
    private final List<String> extensions;

    Language(List<Kind> kinds, String... extensions) {
        this.kinds = kinds;
        this.extensions = List.of(extensions);
    }

    public static Optional<Language> of(Path file) {
        String extension = PathUtils.getExtension(file).toLowerCase(Locale.ROOT);
        return Stream.of(values())
                .filter(language -> language.extensions.contains(extension))
                .findFirst();
    }

    public Kind usualKind() {
        return kinds.getFirst();
    }

    public boolean runsOn(Kind kind) {
        return kinds.contains(kind);
    }
}
