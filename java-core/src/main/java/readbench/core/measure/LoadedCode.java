package readbench.core.measure;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import readbench.core.fileset.FilesChangedException;
import readbench.core.launch.Digests;
import readbench.core.launch.Exit;
import readbench.core.launch.Runner;
import readbench.core.protocol.Failure;
import readbench.core.protocol.Mistake;
import readbench.core.runtime.Code;
import readbench.core.runtime.Language;

/**
 * A file of the user's code, loaded in one runtime.
 *
 * @param printedBytes what loading it prints
 * @param librariesDigest covers all that it was built with or may load
 * @param fileAttributes of the files that each new process loads again, when the code was first loaded
 */
record LoadedCode(Code code, long printedBytes, String librariesDigest, Map<Path, Map<String, Object>> fileAttributes) {
    /** @param description the runner's answer to {@code task=describe} */
    static LoadedCode of(Code code, Runner runner, Exit description) throws IOException {
        List<Path> files = switch (code.language()) {
            case JAVASCRIPT ->
                JsDependencies.find(
                        code.file(),
                        description
                                .result()
                                .find("loaded_files")
                                .orElse("")
                                .lines()
                                .map(code.file()::resolveSibling)
                                .toList());
            case JAVA -> listClassPathFiles(code.classPath());
            case GO -> List.of();
        };
        Map<Path, Map<String, Object>> fileAttributes = new LinkedHashMap<>();
        for (Path file : files) {
            fileAttributes.put(file, readAttributes(file));
        }
        String librariesDigest = code.language() == Language.JAVASCRIPT
                ? Digests.sha256(List.of(), files.toArray(Path[]::new))
                : Objects.requireNonNullElse(runner.executableSha256(), "");
        return new LoadedCode(code, description.printedBytes(), librariesDigest, fileAttributes);
    }

    /** Throws if a new process would load another version. Java and Go sources are compiled once, so they may change. */
    void requireUnchanged() throws IOException {
        for (var entry : fileAttributes.entrySet()) {
            Path file = entry.getKey();
            if (!Files.exists(file) || !readAttributes(file).equals(entry.getValue())) {
                throw new FilesChangedException(file, code.file());
            }
        }
    }

    private static Map<String, Object> readAttributes(Path file) throws IOException {
        return Files.readAttributes(file, "size,lastModifiedTime,fileKey");
    }

    /** Returns the jars, and the class files of the directories, which may also hold logs and results. */
    private static List<Path> listClassPathFiles(List<Path> classPath) throws IOException {
        List<Path> files = new ArrayList<>();
        for (Path entry : classPath) {
            if (!Files.isDirectory(entry)) {
                files.add(entry);
                continue;
            }
            try (Stream<Path> tree = Files.walk(entry.toRealPath())) {
                tree.filter(path -> path.toString().endsWith(".class") && Files.isRegularFile(path))
                        .forEach(files::add);
            }
        }
        return files;
    }

    /** The failure, worded for the author of the code. */
    static Failure explain(Failure failure) {
        return switch (failure.cause()) {
            case EXIT -> Mistake.EXITED.failure(failure.text());
            case TIME ->
                new Failure(
                        failure.cause(),
                        failure.summary() + "; does it wait for something that never comes?",
                        failure.detail());
            default -> failure;
        };
    }
}
