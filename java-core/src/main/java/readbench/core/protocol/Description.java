package readbench.core.protocol;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What a runner says of itself.
 *
 * @param env the values that it sees for the variables asked about
 * @param sharesProcess whether one process may take the turns of several cases
 */
public record Description(
        String version,
        @Nullable String engine,
        @Nullable Long cpus,
        @Nullable Long openFiles,
        Map<String, String> env,
        long warmupMinMs,
        boolean sharesProcess,
        @Nullable Long maxFileBytes,
        List<String> extraTurns,
        List<StyleSupport> offers) {

    private static final int PROTOCOL = 2;

    public boolean takes(Turn.Extra turn) {
        return extraTurns.contains(turn.word());
    }

    /** The job that asks for a description. */
    public static Fields job(Collection<String> variables) {
        return new Fields(Map.of("task", "describe", "env", String.join(",", variables)));
    }

    /** Parses the description from a runner with the user's code. An error in it is blamed on the code. */
    public static Description ofCode(Fields result) throws RunnerException {
        return RunnerException.parse(result, reply -> {
            Description description = of(reply);
            if (description.offers().size() != 1) {
                throw new ProtocolException("the runner offered its own styles instead of the code");
            }
            return description;
        });
    }

    public static Description of(Fields result) {
        if (result.find("error").isPresent()) {
            throw new ProtocolException(result.text("error"));
        }
        if (result.number("protocol") != PROTOCOL) {
            throw new ProtocolException("the runner speaks protocol " + result.number("protocol") + ", not " + PROTOCOL
                    + (result.number("protocol") < PROTOCOL
                            ? "; CHANGELOG.md has the steps to upgrade it"
                            : "; upgrade Readbench"));
        }

        return new Description(
                result.text("version"),
                result.find("engine").orElse(null),
                result.numberIfPresent("cpus"),
                result.numberIfPresent("open_files"),
                result.below("env."),
                result.number("warmup_min_ms"),
                result.find("shares_process").orElse("").equals("true"),
                result.numberIfPresent("max_file_bytes"),
                result.listIfPresent("extra_turns"),
                result.list("styles").stream()
                        .map(name -> StyleSupport.of(name, result))
                        .toList());
    }
}
