package readbench.core.protocol;

import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The {@code key=value} lines of a job or a result. A key may not repeat; values escape backslash and newline. */
public record Fields(Map<String, String> values) {
    private static final Pattern ESCAPE = Pattern.compile("\\\\([\\\\n])");

    public static Fields parse(String text) {
        Map<String, String> values = new LinkedHashMap<>();
        for (String line : text.split("\n", -1)) {
            int equals = line.indexOf('=');
            if (equals > 0) {
                values.put(
                        line.substring(0, equals),
                        ESCAPE.matcher(line.substring(equals + 1))
                                .replaceAll(m -> m.group(1).equals("n") ? "\n" : "\\\\"));
            }
        }
        return new Fields(values);
    }

    public String format() {
        StringBuilder text = new StringBuilder();
        values.forEach((key, value) -> text.append(key)
                .append('=')
                .append(value.replace("\\", "\\\\").replace("\n", "\\n"))
                .append('\n'));
        return text.toString();
    }

    public Optional<String> find(String key) {
        return Optional.ofNullable(values.get(key));
    }

    /** The values whose keys start so, by the rest of the key. */
    public Map<String, String> below(String prefix) {
        Map<String, String> found = new TreeMap<>();
        values.forEach((key, value) -> {
            if (key.startsWith(prefix)) {
                found.put(key.substring(prefix.length()), value);
            }
        });
        return found;
    }

    public Fields with(Map<String, String> more) {
        Map<String, String> all = new LinkedHashMap<>(values);
        all.putAll(more);
        return new Fields(all);
    }

    public String text(String key) {
        return find(key).orElseThrow(() -> new ProtocolException("the runner's result has no " + key));
    }

    public long number(String key) {
        return toNumber(key, text(key));
    }

    public @Nullable Long numberIfPresent(String key) {
        return values.containsKey(key) ? number(key) : null;
    }

    /** A comma-separated value; empty when the key is absent. */
    public List<String> listIfPresent(String key) {
        return find(key).isPresent() ? list(key) : List.of();
    }

    public List<String> list(String key) {
        return find(key)
                .filter(value -> !value.isEmpty())
                .map(value -> List.of(value.split(",")))
                .orElse(List.of());
    }

    public List<Long> numbers(String key) {
        return list(key).stream().map(item -> toNumber(key, item)).toList();
    }

    private static long toNumber(String key, String text) {
        if (!text.matches("\\d{1,19}") || new BigDecimal(text).compareTo(BigDecimal.valueOf(Long.MAX_VALUE)) > 0) {
            throw new ProtocolException("the runner's " + key + " is not a whole number: " + text);
        }
        return Long.parseLong(text);
    }
}
