package readbench.report.model;

import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * A style, as its runner describes it.
 *
 * @param api the call that it is built on
 * @param io what really does the I/O
 * @param source the code that was timed; empty for the user's own
 * @param files the style as a file of its own; null where it has none
 * @param code null unless it is the user's own
 */
public record Style(
        String name,
        boolean tuned,
        String api,
        String io,
        String source,
        @Nullable Files files,
        @Nullable OwnCode code) {
    /**
     * @param byOperation each file's text, with {@link #LIMIT} where the concurrency goes
     * @param noLimit how its language writes {@code all}
     */
    public record Files(Map<String, String> byOperation, String noLimit) {
        public static final String LIMIT = "{limit}";

        public String limit(Concurrency concurrency) {
            return concurrency.equals(Concurrency.ALL) ? noLimit : concurrency.toString();
        }
    }

    /**
     * @param sha256 of the file
     * @param libraries a digest of what it was built or loaded with
     */
    public record OwnCode(String sha256, String libraries) {}

    /** With {@link Files#LIMIT} still in it. */
    public Optional<String> template(Operation op) {
        return Optional.ofNullable(files).map(each -> each.byOperation().get(op.word()));
    }

    public Optional<String> file(Operation op, Concurrency concurrency) {
        return template(op)
                .map(text ->
                        text.replace(Files.LIMIT, Objects.requireNonNull(files).limit(concurrency)));
    }

    /** Equal for two styles that run the same code for this operation. */
    public String identity(Operation op) {
        return code != null ? code.sha256() : template(op).orElse(source);
    }

    /** Without the files of other operations. */
    public Style only(Set<String> operations) {
        if (files == null) {
            return this;
        }
        Map<String, String> kept = new TreeMap<>(files.byOperation());
        kept.keySet().retainAll(operations);
        return new Style(name, tuned, api, io, source, new Files(kept, files.noLimit()), code);
    }
}
