package readbench.runner;

import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;
import java.util.LinkedHashMap;
import java.util.Map;
import readbench.runner.code.CodeMistake;

/** Turns an error that was not planned into a result. */
final class Errors {
    /** The JDK keeps only the text of an errno. The first match wins. */
    private static final String[][] CODES = {
        {"Too many open files in system", "ENFILE"},
        {"Too many open files", "EMFILE"},
        {"unable to create native thread", "ETHREADS"},
        {OutOfMemoryError.class.getName(), "ENOMEM"},
        {"Cannot allocate memory", "ENOMEM"},
        {"No space left on device", "ENOSPC"},
        {NoSuchFileException.class.getName(), "ENOENT"},
        {"No such file or directory", "ENOENT"},
        {AccessDeniedException.class.getName(), "EACCES"},
        {"Permission denied", "EACCES"},
        {"Is a directory", "EISDIR"},
        {"Input/output error", "EIO"},
    };

    private Errors() {}

    static Map<String, Object> result(Throwable error) {
        var result = new LinkedHashMap<String, Object>();
        String message = rootCause(error).toString();
        result.put("error", message);
        for (String[] code : CODES) {
            if (message.contains(code[0])) {
                result.putIfAbsent("error_code", code[1]);
            }
        }
        for (Throwable cause = error; cause != null; cause = cause.getCause()) {
            if (cause instanceof CodeMistake mistake) {
                result.put("error", mistake.text());
                result.put("mistake", mistake.word());
            }
        }
        return result;
    }

    private static Throwable rootCause(Throwable error) {
        Throwable cause = error.getCause();
        return cause == null ? error : rootCause(cause);
    }
}
