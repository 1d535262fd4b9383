package readbench.core.launch;

import static java.util.stream.Collectors.joining;

import com.sun.source.util.JavacTask;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import readbench.core.protocol.Mistake;
import readbench.core.protocol.RunnerException;

/** Finds the function of the user's Java code that is to be timed. */
final class JavaFunction {
    private record Wanted(String name, String parameterText, List<TypeMirror> parameters) {
        @Override
        public String toString() {
            return "static " + name + "(" + parameterText + ")";
        }
    }

    /** @param function the one that reads files, or else {@code list} */
    record Functions(ExecutableElement function, Optional<ExecutableElement> list) {}

    private final JavacTask task;

    /** In order of preference. */
    private final List<Wanted> functions;

    private JavaFunction(JavacTask task) {
        this.task = task;
        TypeMirror path = type(Path.class);
        TypeMirror paths = type(List.class, path);
        TypeMirror consume = type(
                BiConsumer.class,
                task.getTypes().getWildcardType(null, type(Integer.class)),
                task.getTypes().getWildcardType(null, null));
        functions = List.of(
                new Wanted("readEach", "List<Path>, BiConsumer<Integer, T>", List.of(paths, consume)),
                new Wanted("readAll", "List<Path>", List.of(paths)),
                new Wanted("read", "Path", List.of(path)));
    }

    /**
     * A method that has the name but does not fit is an error, since passing over it would time another in its place.
     *
     * @param classes the file's top-level ones. The public one, or that named as the file, is searched first
     */
    static Functions find(List<TypeElement> classes, Path file, JavacTask task) throws RunnerException {
        JavaFunction search = new JavaFunction(task);
        List<TypeElement> inOrder = classes.stream()
                .sorted(Comparator.comparing(type -> !type.getModifiers().contains(Modifier.PUBLIC)
                        && !file.endsWith(type.getSimpleName() + ".java")))
                .toList();
        Optional<ExecutableElement> list = search.findList(inOrder);
        return new Functions(search.find(inOrder, list), list);
    }

    private Optional<ExecutableElement> findList(List<TypeElement> classes) {
        Wanted list = new Wanted("list", "Path", List.of(type(Path.class)));
        return classes.stream()
                .flatMap(type -> named(type, list).stream())
                .filter(method -> !method.getModifiers().contains(Modifier.PRIVATE) && fits(method, list))
                .findFirst();
    }

    private ExecutableElement find(List<TypeElement> classes, Optional<ExecutableElement> list) throws RunnerException {
        for (TypeElement type : classes) {
            for (Wanted wanted : functions) {
                List<ExecutableElement> visible = named(type, wanted).stream()
                        .filter(method -> !method.getModifiers().contains(Modifier.PRIVATE))
                        .toList();
                if (!visible.isEmpty()) {
                    return visible.stream()
                            .filter(method -> fits(method, wanted))
                            .findFirst()
                            .orElseThrow(() -> missing(visible, wanted + "; if that is a helper, make it private"));
                }
            }
        }
        if (list.isPresent()) {
            return list.get();
        }
        throw missing(
                classes.stream()
                        .flatMap(type -> functions.stream().flatMap(wanted -> named(type, wanted).stream()))
                        .toList(),
                "one of these in a top-level class, and not private: "
                        + functions.reversed().stream().map(Wanted::toString).collect(joining(", ")));
    }

    private static List<ExecutableElement> named(TypeElement type, Wanted wanted) {
        return ElementFilter.methodsIn(type.getEnclosedElements()).stream()
                .filter(method -> method.getSimpleName().contentEquals(wanted.name()))
                .toList();
    }

    private boolean fits(ExecutableElement method, Wanted wanted) {
        var declared = method.getParameters();
        return method.getModifiers().contains(Modifier.STATIC)
                && declared.size() == wanted.parameters().size()
                && IntStream.range(0, declared.size())
                        .allMatch(at -> fits(
                                declared.get(at).asType(), wanted.parameters().get(at)));
    }

    /** It may be a supertype, such as Collection for List, or fill in the wanted type's wildcards. */
    private boolean fits(TypeMirror declared, TypeMirror wanted) {
        var types = task.getTypes();
        return types.isAssignable(wanted, declared)
                || (types.isSameType(types.erasure(declared), types.erasure(wanted))
                        && types.isAssignable(declared, wanted));
    }

    private DeclaredType type(Class<?> type, TypeMirror... arguments) {
        return task.getTypes().getDeclaredType(task.getElements().getTypeElement(type.getName()), arguments);
    }

    private static RunnerException missing(List<ExecutableElement> found, String wanted) {
        String methods = found.stream().map(JavaFunction::describe).collect(joining(", "));
        return new RunnerException(
                Mistake.NO_FUNCTION.failure((found.isEmpty() ? "" : "found " + methods + "\n") + "wanted " + wanted));
    }

    private static String describe(ExecutableElement method) {
        return (method.getModifiers().contains(Modifier.PRIVATE) ? "private " : "")
                + (method.getModifiers().contains(Modifier.STATIC) ? "static " : "non-static ")
                + Objects.requireNonNull(method.getEnclosingElement()).getSimpleName() + "." + method;
    }
}
