package readbench.core.settings;

import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import readbench.core.runtime.Language;

/** {@code [NAME=]PATH}: one value of {@code --code} or {@code --class-path}. */
public record NamedPath(@Nullable String name, Path path) {
    private static final Pattern NAMED = Pattern.compile("(?s)([\\p{L}\\p{N}][\\p{L}\\p{N}._+-]*)=(.*)");

    /** Splits at commas only if each part is a file, since a path may hold a comma. */
    static List<NamedPath> files(String text) {
        List<NamedPath> parts =
                ValueLists.items(text).stream().map(NamedPath::parse).toList();
        List<NamedPath> files =
                parts.stream().allMatch(part -> Language.of(part.path).isPresent()) ? parts : List.of(parse(text));
        if (Language.of(files.getFirst().path).isEmpty()) {
            throw new IllegalArgumentException("it is not a JavaScript, TypeScript, Java or Go file");
        }
        return files;
    }

    static List<NamedPath> classPath(String text) {
        NamedPath whole = parse(text);
        return Stream.of(whole.path.toString().split(":"))
                .filter(entry -> !entry.isBlank())
                .map(entry -> new NamedPath(whole.name, Options.path(entry.strip())))
                .toList();
    }

    private static NamedPath parse(String text) {
        Matcher named = NAMED.matcher(text);
        return named.matches()
                ? new NamedPath(named.group(1), Options.path(named.group(2)))
                : new NamedPath(null, Options.path(text));
    }

    String fileName() {
        return String.valueOf(path.getFileName());
    }

    /** As it would be typed, with other words for the path. */
    String typed(String shown) {
        return (name == null ? "" : name + "=") + shown;
    }
}
