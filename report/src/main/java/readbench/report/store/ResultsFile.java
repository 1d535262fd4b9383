package readbench.report.store;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import readbench.report.model.Results;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.exc.UnexpectedEndOfInputException;
import tools.jackson.core.util.DefaultIndenter;
import tools.jackson.core.util.DefaultPrettyPrinter;
import tools.jackson.core.util.Separators;
import tools.jackson.databind.PropertyNamingStrategies;
import tools.jackson.databind.SerializationFeature;
import tools.jackson.databind.json.JsonMapper;

/** Reads and writes results.json. */
public final class ResultsFile {
    public static final String NAME = "results.json";

    /** The limit on a file of results, and on the journal beside it. */
    public static final int MOST_BYTES = 128 << 20;

    /** As many runs as fit in that with room to spare. */
    public static final int MOST_RUNS = 100_000;

    private static final String WHAT_TO_GIVE = "give a " + NAME + ", or the folder that holds one.";
    private static final String DAMAGED = "use an unchanged copy, or measure again.";

    private static final JsonMapper MAPPER = JsonMapper.builder()
            .propertyNamingStrategy(PropertyNamingStrategies.SNAKE_CASE)
            .annotationIntrospector(new NullRules())
            .enable(SerializationFeature.ORDER_MAP_ENTRIES_BY_KEYS)
            .defaultPrettyPrinter(new DefaultPrettyPrinter(Separators.createDefaultInstance()
                            .withObjectNameValueSpacing(Separators.Spacing.AFTER)
                            .withArrayEmptySeparator("")
                            .withObjectEmptySeparator(""))
                    .withObjectIndenter(new DefaultIndenter("  ", "\n")))
            .build();

    private ResultsFile() {}

    /** @throws BadResultsException unless it holds whole, consistent results in a format that this version knows */
    public static Results read(Path fileOrFolder) {
        Path file = Files.isDirectory(fileOrFolder) ? fileOrFolder.resolve(NAME) : fileOrFolder;
        byte[] json = bytes(file);
        int format = format(file, json);
        if (format < 1) {
            throw bad(file, "is not a Readbench result", WHAT_TO_GIVE);
        }
        if (format > Results.FORMAT) {
            throw bad(
                    file,
                    "is in format " + format + ", newer than this version's " + Results.FORMAT,
                    "upgrade Readbench.");
        }
        Results results = bind(file, json);
        Consistency.firstFault(results).ifPresent(fault -> {
            throw bad(file, "is inconsistent, since " + fault, DAMAGED);
        });
        return results;
    }

    public static String toJson(Results results) {
        return MAPPER.writerWithDefaultPrettyPrinter().writeValueAsString(results) + "\n";
    }

    /** The value as JSON on one line, with no line end. */
    public static <T> String line(T value) {
        return MAPPER.writeValueAsString(value);
    }

    /** @throws BadResultsException if the line was cut short or holds something else */
    public static <T> T parseLine(String line, Class<T> type) {
        try {
            return MAPPER.readValue(line, type);
        } catch (JacksonException e) {
            throw new BadResultsException("A stored line is damaged: " + e.getOriginalMessage());
        }
    }

    private static byte[] bytes(Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            byte[] json = Files.size(file) > MOST_BYTES ? null : in.readNBytes(MOST_BYTES + 1);
            if (json == null || json.length > MOST_BYTES) {
                throw bad(file, "is over the limit of " + (MOST_BYTES >> 20) + " MiB", WHAT_TO_GIVE);
            }
            return json;
        } catch (NoSuchFileException e) {
            throw bad(file, "does not exist", WHAT_TO_GIVE);
        } catch (AccessDeniedException e) {
            throw bad(file, "cannot be read", "check its permissions.");
        } catch (IOException e) {
            throw bad(file, "cannot be read (" + e.getMessage() + ")", WHAT_TO_GIVE);
        }
    }

    /** Reads to the end without building a tree. 0 when there is no format. */
    private static int format(Path file, byte[] json) {
        try (JsonParser parser = MAPPER.createParser(json)) {
            JsonToken first = parser.nextToken();
            if (first == null) {
                throw bad(file, "is empty", WHAT_TO_GIVE);
            }
            int format = 0;
            while (first == JsonToken.START_OBJECT && parser.nextName() != null) {
                boolean named = parser.currentName().equals("format");
                if (parser.nextToken().isNumeric() && named) {
                    format = (int) parser.getDoubleValue();
                }
                parser.skipChildren();
            }
            return format;
        } catch (UnexpectedEndOfInputException e) {
            throw bad(file, "is truncated", "copy it again, or measure again.");
        } catch (JacksonException e) {
            String where =
                    e.getLocation() == null ? "" : " at line " + e.getLocation().getLineNr();
            throw bad(file, "is truncated or not JSON" + where, WHAT_TO_GIVE);
        }
    }

    private static Results bind(Path file, byte[] json) {
        try {
            return MAPPER.readValue(json, Results.class);
        } catch (JacksonException e) {
            String field = e.getPath().stream()
                    .map(step ->
                            step.getPropertyName() == null ? "[" + step.getIndex() + "]" : "." + step.getPropertyName())
                    .collect(joining());
            throw bad(file, "has a missing or invalid value at " + field, DAMAGED);
        }
    }

    private static BadResultsException bad(Path file, String cause, String fix) {
        return new BadResultsException(file + " " + cause + ": " + fix);
    }
}
