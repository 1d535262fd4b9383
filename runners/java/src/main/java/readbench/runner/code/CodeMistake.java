package readbench.runner.code;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * An error of the user's code. Its factories are declared as the supertype, so that verifying a caller does not load
 * it.
 */
public final class CodeMistake extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final String word;

    private CodeMistake(String word, @Nullable String message, @Nullable Throwable cause) {
        super(message, cause, false, false);
        this.word = word;
    }

    public static RuntimeException thrown(Throwable error) {
        return error instanceof CodeMistake known ? known : of("thrown", error);
    }

    static RuntimeException notLoaded(Throwable error) {
        return of("not-loaded", error);
    }

    public static RuntimeException wrongType(@Nullable Object result, String wanted) {
        String word = switch (result) {
            case null -> "got-nothing";
            case byte[] _, ByteBuffer _ -> "got-bytes";
            case String _ -> "got-text";
            case Map<?, ?> _, List<?> _ -> "got-document";
            default -> "got-other";
        };
        return new CodeMistake(word, "a file's result must be " + wanted + ", but it gave " + typeOf(result), null);
    }

    static RuntimeException notAList(@Nullable Object results) {
        String message = "readAll must return a List, Stream or array of results, but it gave " + typeOf(results);
        return new CodeMistake(results == null ? "got-nothing" : "got-other", message, null);
    }

    public static RuntimeException notPaths(@Nullable Object found) {
        return new CodeMistake(
                found == null ? "got-nothing" : "got-other",
                "list must return a List, Stream or array of paths, but it gave " + typeOf(found),
                null);
    }

    public static RuntimeException extra(@Nullable Integer index, int paths) {
        return new CodeMistake("extra", "it gave a result for index " + index + " of " + paths + " paths", null);
    }

    /** The protocol's word for it. */
    public String word() {
        return word;
    }

    /** What to tell the user. */
    public String text() {
        Throwable cause = getCause();
        return cause == null ? String.valueOf(getMessage()) : UserStack.of(cause);
    }

    private static CodeMistake of(String word, Throwable error) {
        for (Throwable cause = error; cause != null; cause = cause.getCause()) {
            if (cause instanceof ClassNotFoundException) {
                return new CodeMistake("no-package", null, error);
            }
        }
        return new CodeMistake(word, null, error);
    }

    private static String typeOf(@Nullable Object result) {
        return result == null ? "null" : result.getClass().getTypeName();
    }
}
