package readbench.core.settings;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;
import readbench.core.Causes;
import readbench.core.UsageException;
import readbench.core.runtime.Code;
import readbench.core.runtime.Language;

/** Finds and names the files that {@code --code} gives. */
final class CodeFiles {
    private static final int MOST_FILES = 100;

    private CodeFiles() {}

    static List<Code> chosen(Settings settings) {
        List<NamedPath> files = settings.all(Options.CODE);
        if (files.size() > MOST_FILES) {
            throw new UsageException(settings.origin(Options.CODE) + " takes up to " + MOST_FILES
                    + " files of code; give the files to read with --dir");
        }
        List<Code> code = files.stream()
                .map(file -> code(settings, file, name(file, files)))
                .toList();
        for (NamedPath entry : settings.all(Options.CLASS_PATH)) {
            if (code.stream().noneMatch(each -> each.language() == Language.JAVA && isFor(entry, each.name()))) {
                throw new UsageException(settings.origin(Options.CLASS_PATH) + " is for a Java file"
                        + (entry.name() == null ? "" : " called " + entry.name()) + "; add it with --code");
            }
        }
        return code;
    }

    /** The extension stays only where it tells two files apart. */
    private static String name(NamedPath file, List<NamedPath> all) {
        if (file.name() != null) {
            return file.name();
        }
        String base = PathUtils.getBaseName(file.path());
        long alike = all.stream()
                .filter(other -> other.name() == null && Spelling.same(PathUtils.getBaseName(other.path()), base))
                .count();
        return alike > 1 || base.isEmpty() ? file.fileName() : base;
    }

    private static Code code(Settings settings, NamedPath choice, String name) {
        Language language = Language.of(choice.path()).orElseThrow();
        Path file = real(settings, Options.CODE, choice.path());
        if (!Files.isRegularFile(file) || !Files.isReadable(file)) {
            throw new UsageException(choice.path() + " is not a file that you can read");
        }
        List<Path> classPath = settings.all(Options.CLASS_PATH).stream()
                .filter(entry -> language == Language.JAVA && isFor(entry, name))
                .flatMap(entry -> entries(settings, entry).stream())
                .toList();
        return new Code(name, file, language, classPath);
    }

    private static boolean isFor(NamedPath entry, String name) {
        return entry.name() == null || Spelling.same(entry.name(), name);
    }

    /** As for java, a last part of {@code *} is every jar in the folder. */
    private static List<Path> entries(Settings settings, NamedPath entry) {
        if (!entry.fileName().equals("*")) {
            return List.of(real(settings, Options.CLASS_PATH, entry.path()));
        }
        try (Stream<Path> files =
                Files.list(real(settings, Options.CLASS_PATH, entry.path().resolveSibling("")))) {
            return files.filter(file -> PathUtils.getExtension(file).equalsIgnoreCase("jar"))
                    .sorted()
                    .map(jar -> real(settings, Options.CLASS_PATH, jar))
                    .toList();
        } catch (IOException e) {
            throw new UsageException("cannot list " + entry.path() + ": " + Causes.reason(e), e);
        }
    }

    private static Path real(Settings settings, Option<NamedPath> option, Path path) {
        try {
            return settings.resolve(option, path).toRealPath();
        } catch (IOException e) {
            throw new UsageException("cannot read " + path + ": " + Causes.reason(e), e);
        }
    }
}
