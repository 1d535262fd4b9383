package readbench.core.protocol;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import readbench.report.model.Style;
import readbench.report.model.Word;
import readbench.report.model.Work;

/**
 * A style, with the operations, options and concurrencies that its runner supports for it.
 *
 * @param supports operations, and the options named by {@link #needs}
 * @param streams the operations in which it never holds a whole file
 * @param unavailable  why it cannot run here
 */
public record StyleSupport(
        Style style,
        Concurrencies limits,
        Set<String> supports,
        Set<String> streams,
        boolean byDefault,
        @Nullable String unavailable) {

    /** In {@code supports}: the style's fsync leaves the data in the drive's write cache. */
    public static final String BUFFERED_FSYNC = "buffered-fsync";

    /** The concurrencies that a style takes. */
    public enum Concurrencies implements Word {
        ONE,
        LIMITED,
        ANY,
        AUTO
    }

    static StyleSupport of(String name, Fields result) {
        String key = "style." + name + ".";
        String concurrency = result.text(key + "concurrency");
        Concurrencies limits = Stream.of(Concurrencies.values())
                .filter(value -> value.word().equals(concurrency))
                .findFirst()
                .orElseThrow(() ->
                        new ProtocolException("the runner's " + key + "concurrency is not one, limited, any or auto"));
        Style style = new Style(
                name,
                result.text(key + "group").equals("tuned"),
                result.text(key + "api"),
                result.text(key + "io"),
                result.text(key + "source"),
                files(result.below(key + "file."), result),
                null);
        return new StyleSupport(
                style,
                limits,
                Set.copyOf(result.list(key + "supports")),
                Set.copyOf(result.listIfPresent(key + "streams")),
                !result.find(key + "default").orElse("true").equals("false"),
                result.find(key + "unavailable").orElse(null));
    }

    private static Style.@Nullable Files files(Map<String, String> byOperation, Fields result) {
        return byOperation.isEmpty() ? null : new Style.Files(byOperation, result.text("no_limit"));
    }

    /** Returns why this style cannot do {@code work} on this machine, or null if it can. */
    public @Nullable String findUnavailableReason(Work work) {
        return unavailable == null && work.fsync() && supports.contains(BUFFERED_FSYNC)
                ? "its fsync does not flush the drive's write cache, so it would do less work than other runtimes"
                : unavailable;
    }

    /** What the work needs that this style lacks. */
    public List<String> lacks(Work work) {
        return needs(work).stream().filter(need -> !supports.contains(need)).toList();
    }

    private static List<String> needs(Work work) {
        Map<String, Boolean> needs = new LinkedHashMap<>();
        needs.put(work.op().word(), true);
        needs.put("walk", work.walk());
        needs.put("keep", work.keep());
        needs.put("latency", work.latencyMs() > 0);
        needs.put("work", work.computeRounds() > 0);
        needs.put("failures", work.failRate() > 0);
        needs.values().removeIf(needed -> !needed);
        return List.copyOf(needs.keySet());
    }
}
