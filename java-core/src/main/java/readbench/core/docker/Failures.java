package readbench.core.docker;

import java.util.Objects;

/** Describes the exceptions that the Docker libraries throw. */
final class Failures {
    private Failures() {}

    /** The innermost cause on one line, without the HTTP status and JSON around an engine's own message. */
    static String cause(Throwable failure) {
        Throwable inner = failure.getCause();
        if (inner != null) {
            return cause(inner);
        }
        return Objects.requireNonNullElse(
                        failure.getMessage(), failure.getClass().getSimpleName())
                .strip()
                .replaceFirst("(?s)^Status \\d+: \\{\"message\":\"(.*)\"}$", "$1")
                .replace("\\\"", "\"")
                .replaceAll("\\s+", " ");
    }
}
