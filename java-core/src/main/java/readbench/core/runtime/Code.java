package readbench.core.runtime;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonProperty;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/**
 * A file of the user's code.
 *
 * @param file absolute, with no links
 * @param classPath for Java: absolute jars and folders, with wildcards expanded
 * @param otherReaders the other files of its directory that the same command measures; derived, so not in the journal
 */
public record Code(
        String name,
        Path file,
        Language language,
        List<Path> classPath,
        @JsonIgnore List<Path> otherReaders) {
    private static final List<String> PROJECT_MARKS =
            List.of("package.json", "node_modules", "deno.json", "go.mod", "go.work");

    @JsonCreator
    public Code(
            @JsonProperty("name") String name,
            @JsonProperty("file") Path file,
            @JsonProperty("language") Language language,
            @JsonProperty("class_path") List<Path> classPath) {
        this(name, file, language, classPath, List.of());
    }

    /** @param allCode every file of the command */
    public Code withOtherReaders(List<Code> allCode) {
        return new Code(
                name,
                file,
                language,
                classPath,
                allCode.stream()
                        .map(Code::file)
                        .filter(other -> !other.equals(file) && Objects.equals(other.getParent(), file.getParent()))
                        .toList());
    }

    /** The folders that a container must see to load it. Java is compiled outside, and needs none. */
    public Stream<Path> roots(Path workingFolder, Map<String, String> env) {
        return switch (language) {
            case JAVA -> Stream.empty();
            case JAVASCRIPT -> Stream.of(project(workingFolder));
            case GO -> Stream.concat(Stream.of(project(workingFolder)), goModuleCache(env).stream());
        };
    }

    /** The outermost folder that it may load files from: its project's, or the working directory if that holds it. */
    private Path project(Path workingFolder) {
        Path project = Objects.requireNonNull(file.getParent());
        for (Path folder = project; folder.getParent() != null; folder = folder.getParent()) {
            if (folder.equals(workingFolder)
                    || PROJECT_MARKS.stream().map(folder::resolve).anyMatch(Files::exists)) {
                project = folder;
            }
        }
        return project;
    }

    /** This machine's downloaded modules, which a builder with no network needs. */
    public static Optional<Path> goModuleCache(Map<String, String> env) {
        String goPath = StringUtils.defaultIfEmpty(env.get("GOPATH"), env.get("HOME") + "/go");
        return Optional.of(Path.of(StringUtils.defaultIfEmpty(
                        env.get("GOMODCACHE"), StringUtils.substringBefore(goPath, ":") + "/pkg/mod")))
                .filter(Files::isDirectory);
    }
}
