package readbench.runner.code;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.Arrays;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;

/** Prints an error of the user's code without the runner's frames, or those of the JDK that lead to the user's. */
final class UserStack {
    private UserStack() {}

    static String of(Throwable error) {
        trim(error, Collections.newSetFromMap(new IdentityHashMap<>()));
        var text = new StringWriter();
        error.printStackTrace(new PrintWriter(text));
        return text.toString().strip();
    }

    private static void trim(Throwable error, Set<Throwable> seen) {
        if (!seen.add(error)) {
            return;
        }
        List<StackTraceElement> frames = Arrays.stream(error.getStackTrace())
                .filter(frame -> !frame.getClassName().startsWith("readbench.runner."))
                .filter(frame -> !Adapter.isNamed(frame.getClassName()))
                .toList();
        error.setStackTrace(frames.reversed().stream()
                .dropWhile(frame -> frame.getModuleName() != null)
                .toList()
                .reversed()
                .toArray(StackTraceElement[]::new));
        if (error.getCause() != null) {
            trim(error.getCause(), seen);
        }
        for (Throwable suppressed : error.getSuppressed()) {
            trim(suppressed, seen);
        }
    }
}
