package readbench.core.settings;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import readbench.core.UsageException;
import tools.jackson.databind.JsonNode;

/**
 * A TOML table whose mistakes name the file and the key.
 *
 * @param place such as {@code compare.toml: workload[2].}
 */
record Table(Map<String, JsonNode> entries, String place, Path folder, boolean builtIn) {

    private static final int MOST_DIGITS = 24;

    static Table of(JsonNode node, String place, Path folder, boolean builtIn) {
        if (!node.isObject()) {
            throw new UsageException(place.replaceFirst("\\.$", "") + " must be a table of keys and values");
        }
        Map<String, JsonNode> entries = new LinkedHashMap<>();
        for (Map.Entry<String, JsonNode> entry : node.properties()) {
            if (entries.put(Spelling.normal(entry.getKey()), entry.getValue()) != null) {
                throw new UsageException(place + entry.getKey() + " is set twice; remove one");
            }
        }
        return new Table(entries, place, folder, builtIn);
    }

    /** Refuses keys that are neither these nor these options. */
    Table allowing(List<Option<?>> options, String... keys) {
        List<String> valid = Stream.concat(options.stream().map(Option::name), Stream.of(keys))
                .toList();
        for (String key : entries.keySet()) {
            if (!valid.contains(key)) {
                boolean misplaced =
                        Options.ALL.stream().anyMatch(option -> option.name().equals(key)) && place.endsWith(".");
                throw mistake(
                        key,
                        misplaced
                                ? "it belongs at the top of the file, above the first [table]"
                                : "unknown key; " + Spelling.advice(key, valid));
            }
        }
        return this;
    }

    Settings settings() {
        Map<String, Settings.Given> given = new LinkedHashMap<>();
        for (Option<?> option : Options.ALL) {
            if (!texts(option.name()).isEmpty()) {
                given.put(
                        option.name(),
                        new Settings.Given(texts(option.name()), place + option.name(), folder.toString(), builtIn));
            }
        }
        return Settings.checked(given);
    }

    /** A value, or each in an array. */
    List<String> texts(String key) {
        return items(key).stream().map(item -> scalar(key, item)).toList();
    }

    Optional<String> text(String key) {
        if (texts(key).size() > 1) {
            throw mistake(key, "it takes one value");
        }
        return texts(key).stream().findFirst();
    }

    <T> Optional<T> parsed(String key, Function<String, T> parser) {
        try {
            return text(key).map(parser);
        } catch (IllegalArgumentException wrong) {
            throw mistake(key, String.valueOf(wrong.getMessage()));
        }
    }

    <T> T required(String key, Function<String, T> parser) {
        return parsed(key, parser).orElseThrow(() -> mistake(key, "it is missing"));
    }

    Optional<Table> table(String key) {
        return Optional.ofNullable(entries.get(key)).map(node -> of(node, place + key + ".", folder, builtIn));
    }

    List<Table> tables(String key) {
        List<JsonNode> items = items(key);
        return IntStream.range(0, items.size())
                .mapToObj(i -> of(items.get(i), place + key + "[" + (i + 1) + "].", folder, builtIn))
                .toList();
    }

    /** A table whose keys keep their spelling, such as environment variables. */
    Map<String, String> verbatim(String key) {
        Map<String, String> values = new LinkedHashMap<>();
        JsonNode node = entries.get(key);
        if (node != null && !node.isObject()) {
            throw mistake(key, "write a table, such as { NAME = \"value\" }");
        }
        if (node != null) {
            node.properties().forEach(entry -> values.put(entry.getKey(), scalar(key, entry.getValue())));
        }
        return values;
    }

    UsageException mistake(String key, String advice) {
        return new UsageException(place + key + ": " + advice);
    }

    private List<JsonNode> items(String key) {
        JsonNode node = entries.get(key);
        return node == null ? List.of() : node.isArray() ? List.copyOf(node.values()) : List.of(node);
    }

    private String scalar(String key, JsonNode node) {
        if (!node.isValueNode()) {
            throw mistake(
                    key,
                    key.equals("runtime")
                            ? "define a runtime under [runtimes.NAME]"
                            : "it takes a value or a list of values, not a table");
        }
        if (!node.isBigDecimal()) {
            return node.asString();
        }
        if (Math.abs((long) node.decimalValue().scale()) > MOST_DIGITS) {
            throw mistake(key, "this number is too large or too small; write at most " + MOST_DIGITS + " digits");
        }
        return node.decimalValue().toPlainString();
    }
}
