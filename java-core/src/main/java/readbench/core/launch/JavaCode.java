package readbench.core.launch;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePath;
import com.sun.source.util.Trees;
import java.io.File;
import java.io.IOException;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.TypeElement;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;
import org.jspecify.annotations.Nullable;
import readbench.core.Home;
import readbench.core.protocol.Mistake;
import readbench.core.protocol.RunnerException;
import readbench.core.runtime.Code;

/**
 * The user's Java code, compiled.
 *
 * @param className the job's {@code code}: the generated class through which the runner calls the user's function
 * @param classPath the compiled folder, then the user's entries
 */
public record JavaCode(String className, List<Path> classPath) {
    private static final List<String> OPTIONS = List.of("-proc:none", "-Xprefer:source", "-Xdiags:verbose");
    private static final int MOST_ERRORS = 10;

    /** Writes only under the folder. Runs none of the user's code. */
    public static JavaCode compile(Code code, Home home, Path emptyFolder) throws IOException, RunnerException {
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        var diagnostics = new DiagnosticCollector<JavaFileObject>();
        try (var files = compiler.getStandardFileManager(diagnostics, Locale.ROOT, StandardCharsets.UTF_8)) {
            JavaSource source = JavaSource.read(code.file(), compiler, files);
            files.setLocationFromPaths(StandardLocation.CLASS_OUTPUT, List.of(emptyFolder));
            files.setLocationFromPaths(StandardLocation.SOURCE_PATH, List.of(source.root()));
            files.setLocationFromPaths(StandardLocation.CLASS_PATH, join(code.classPath(), libraries(home)));
            var task = (JavacTask) compiler.getTask(
                    Writer.nullWriter(), withoutModules(files), diagnostics, OPTIONS, null, List.of(source));
            CompilationUnitTree unit = task.parse().iterator().next();
            check(diagnostics);
            task.analyze();
            check(diagnostics);
            JavaAdapter adapter = JavaAdapter.of(JavaFunction.find(classesOf(unit, task), code.file(), task), task);
            task.generate();
            check(diagnostics);
            adapter.writeUnder(emptyFolder);
            return new JavaCode(adapter.className(), join(List.of(emptyFolder), code.classPath()));
        }
    }

    /**
     * The JVM's arguments after the user's flags. The user's libraries come before the runner's. There is no
     * {@code --enable-native-access}: it would slow start-up by turning off the archived module graph, and only saves a
     * warning in the log.
     *
     * @param classPath as the runner sees it
     * @param runners the installation's {@code runners} folder, as the runner sees it
     */
    public static List<String> arguments(List<String> classPath, String runners) {
        return List.of(
                "-cp",
                String.join(File.pathSeparator, join(classPath, List.of(runners + "/java/runner.jar"))),
                "readbench.runner.JavaRunner");
    }

    /** The runner's Jackson, which printed styles need. */
    private static List<Path> libraries(Home home) throws IOException {
        try (Stream<Path> jars = Files.list(home.runners().resolve("java/lib"))) {
            return jars.sorted().toList();
        }
    }

    /** The code runs on the class path, even from a project that has a module-info.java. */
    private static JavaFileManager withoutModules(StandardJavaFileManager files) {
        return new ForwardingJavaFileManager<>(files) {
            @Override
            public @Nullable JavaFileObject getJavaFileForInput(Location where, String name, JavaFileObject.Kind kind)
                    throws IOException {
                boolean hidden = where == StandardLocation.SOURCE_PATH && name.equals("module-info");
                return hidden ? null : super.getJavaFileForInput(where, name, kind);
            }
        };
    }

    private static List<TypeElement> classesOf(CompilationUnitTree unit, JavacTask task) {
        return unit.getTypeDecls().stream()
                .filter(ClassTree.class::isInstance)
                .map(type -> (TypeElement) Trees.instance(task).getElement(TreePath.getPath(unit, type)))
                .toList();
    }

    private static void check(DiagnosticCollector<JavaFileObject> diagnostics) throws RunnerException {
        var errors = diagnostics.getDiagnostics().stream()
                .filter(diagnostic -> diagnostic.getKind() == Diagnostic.Kind.ERROR)
                .toList();
        if (!errors.isEmpty()) {
            boolean missing = errors.stream().anyMatch(error -> "compiler.err.doesnt.exist".equals(error.getCode()));
            String output =
                    errors.stream().limit(MOST_ERRORS).map(Object::toString).collect(Collectors.joining("\n"));
            throw new RunnerException((missing ? Mistake.NO_PACKAGE : Mistake.NOT_LOADED).failure(output));
        }
    }

    private static <T> List<T> join(List<T> first, List<T> second) {
        return Stream.concat(first.stream(), second.stream()).toList();
    }
}
