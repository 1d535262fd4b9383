package readbench.core.launch;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.util.JavacTask;
import java.io.IOException;
import java.io.Writer;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import javax.lang.model.SourceVersion;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.SimpleJavaFileObject;
import readbench.core.protocol.Mistake;
import readbench.core.protocol.RunnerException;
import readbench.core.runtime.Kind;

/** The user's file as javac is to see it: with no BOM, under any name, and with a main method if it is compact. */
final class JavaSource extends SimpleJavaFileObject {
    private static final String PROBE = "Compact$";

    private final Path file;
    private final String text;
    private final String packageName;

    /** @param name what javac names a compact file's class after, and what stack traces show */
    private JavaSource(Path file, String name, String text, String packageName) {
        super(file.resolveSibling(name).toUri(), Kind.SOURCE);
        this.file = file;
        this.text = text;
        this.packageName = packageName;
    }

    static JavaSource read(Path file, JavaCompiler compiler, JavaFileManager files)
            throws IOException, RunnerException {
        String text;
        try {
            text = Files.readString(file).replaceFirst("^\uFEFF", "");
        } catch (CharacterCodingException e) {
            throw new RunnerException(Mistake.NOT_LOADED.failure(file + " is not UTF-8"));
        }
        var probe = List.of(new JavaSource(file, PROBE + ".java", text, ""));
        var task =
                (JavacTask) compiler.getTask(Writer.nullWriter(), files, _ -> {}, List.of("-proc:none"), null, probe);
        CompilationUnitTree unit = task.parse().iterator().next();
        String name = file.getFileName().toString();
        if (!unit.getTypeDecls().isEmpty()
                && unit.getTypeDecls().getFirst() instanceof ClassTree type
                && type.getSimpleName().contentEquals(PROBE)) {
            return new JavaSource(file, asClassName(name), hasMain(type) ? text : text + "\nvoid main() {}\n", "");
        }
        return new JavaSource(file, name, text, Objects.toString(unit.getPackageName(), ""));
    }

    /** Where other sources are looked for: above the package's folders if the file is in them, or else beside it. */
    Path root() {
        Path folder = Objects.requireNonNull(file.getParent());
        Path root = folder;
        for (String part : List.of(packageName.split("\\.", -1)).reversed()) {
            if (part.isEmpty() || !root.endsWith(part)) {
                return folder;
            }
            root = Objects.requireNonNull(root.getParent());
        }
        return root;
    }

    @Override
    public String getName() {
        return file.toString();
    }

    @Override
    public CharSequence getCharContent(boolean ignoreEncodingErrors) {
        return text;
    }

    @Override
    public boolean isNameCompatible(String simpleName, Kind kind) {
        return kind == Kind.SOURCE && !simpleName.contains("-"); // not module-info or package-info
    }

    private static boolean hasMain(ClassTree type) {
        return type.getMembers().stream()
                .anyMatch(member ->
                        member instanceof MethodTree method && method.getName().contentEquals("main"));
    }

    private static String asClassName(String fileName) {
        String stem = fileName.replaceFirst("\\.java$", "").replaceAll("\\P{javaJavaIdentifierPart}", "_");
        return (SourceVersion.isName(stem) ? stem : "_" + stem) + ".java";
    }
}
