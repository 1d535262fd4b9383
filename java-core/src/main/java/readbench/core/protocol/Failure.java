package readbench.core.protocol;

import java.math.BigDecimal;
import java.time.Duration;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Why a runner gave no figures.
 *
 * @param summary one line that is safe to share
 * @param detail the runner's own words, which may hold the user's paths and secrets; may be empty
 */
public record Failure(Cause cause, String summary, String detail) {
    private static final int SIGNALLED = 128;
    private static final int MOST_QUOTED = 2000;

    public enum Cause {
        WRONG_ANSWER,
        MEMORY,
        TIME,
        SIGNAL,
        CONTAINER,
        EXIT,
        /** It failed after a suspension, and is to be retried without one. */
        SUSPENSION,
        OTHER
    }

    /** From a shell's exit status, and the end of what the process printed. */
    public static Failure exited(int status, String logTail) {
        String said =
                logTail.substring(Math.max(0, logTail.length() - MOST_QUOTED)).strip();
        return status > SIGNALLED
                ? new Failure(Cause.SIGNAL, "the runner was killed by signal " + (status - SIGNALLED), said)
                : new Failure(
                        Cause.EXIT,
                        status == 0
                                ? "the runner ended without writing a result"
                                : "the runner exited with status " + status,
                        said);
    }

    public static Failure timedOut(Duration timeout) {
        String seconds =
                BigDecimal.valueOf(timeout.toMillis(), 3).stripTrailingZeros().toPlainString();
        return new Failure(Cause.TIME, "ran out of time: still running after " + seconds + " s (--timeout)", "");
    }

    public static Failure overMemory(long ceilingBytes) {
        return new Failure(
                Cause.MEMORY,
                "ran out of memory: ended at the ceiling of " + (ceilingBytes >> 20) + " MiB (--memory)",
                "");
    }

    public static Failure containerKilled() {
        return new Failure(Cause.CONTAINER, "its container was killed in mid-run", "");
    }

    public static Failure wrongAnswer(String fault) {
        return new Failure(Cause.WRONG_ANSWER, "wrong answer: " + fault, "");
    }

    public static Failure of(ProtocolException broken) {
        return new Failure(Cause.WRONG_ANSWER, "broke the protocol", String.valueOf(broken.getMessage()));
    }

    /** The error in a runner's reply, if it holds one. */
    public static Optional<Failure> reported(Fields reply) {
        String code = reply.find("error_code")
                .filter(text -> text.matches("\\w{1,40}"))
                .orElse("");
        String shortage = switch (code) {
            case "EMFILE", "ENFILE" -> "ran out of file descriptors";
            case "ENOMEM" -> "ran out of memory";
            case "ETHREADS" -> "ran out of threads";
            case "ENOSPC" -> "ran out of disk space";
            default -> null;
        };
        Optional<Mistake> mistake = Stream.of(Mistake.values())
                .filter(each -> each.word().equals(reply.find("mistake").orElse("")))
                .findFirst();
        if (shortage == null && mistake.isPresent()) {
            return Optional.of(mistake.get().failure(reply.find("error").orElse("")));
        }
        String summary = Objects.requireNonNullElse(shortage, "met an error");
        Cause cause = code.equals("ENOMEM") || code.equals("ETHREADS") ? Cause.MEMORY : Cause.OTHER;
        return reply.find("error")
                .map(error -> new Failure(cause, summary + (code.isEmpty() ? "" : " (" + code + ")"), error));
    }

    public Failure withDetail(String words) {
        return new Failure(cause, summary, words);
    }

    /** For the user's own terminal. The first line is the summary. */
    public String text() {
        return detail.isEmpty() ? summary : summary + "\n" + detail;
    }
}
