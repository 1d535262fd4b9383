package readbench.runner.operation;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import readbench.runner.JobFile;
import readbench.runner.Pass;
import readbench.runner.code.CodeMistake;
import tools.jackson.databind.json.JsonMapper;

final class JsonOperation implements FileOperation {
    /** One string in the sum that {@link #strings} gives. */
    private static final long ONE_STRING = 1L << 32;

    /** A class of its own, so that the user's code runs without Jackson, or with another version of it. */
    private static final class Parser implements Reader<Object> {
        // Needs Jackson 3: tools.jackson.core:jackson-databind.
        private static final JsonMapper MAPPER = new JsonMapper();

        @Override
        public Object read(Path path) throws IOException {
            return MAPPER.readValue(Files.readAllBytes(path), Object.class);
        }

        @Override
        public Object decode(byte[] bytes) {
            return MAPPER.readValue(bytes, Object.class);
        }
    }

    @Override
    public Set<Api> apis() {
        return Set.of(Api.BLOCKING, Api.BYTES, Api.CODE);
    }

    @Override
    public Reader<?> reader(JobFile job, List<Path> paths, boolean verifying) {
        return new Parser();
    }

    @Override
    public boolean admitsNull() {
        return true;
    }

    @Override
    public void measure(Pass pass, int file, @Nullable Object result) {
        long strings = strings(result);
        pass.finish(file, result, strings % ONE_STRING, (int) (strings / ONE_STRING));
    }

    @Override
    public int checksum(@Nullable Object result) {
        return Digest.of(result);
    }

    @Override
    public void clearResult(@Nullable Object result) {
        if (result instanceof Map || result instanceof List) {
            children(result).forEach(this::clearResult);
        }
        try {
            if (result instanceof Map<?, ?> object) {
                object.clear();
            } else if (result instanceof List<?> array) {
                array.clear();
            }
        } catch (UnsupportedOperationException immutable) {
            // An immutable document stays as it is.
        }
    }

    /** The number of string values in the high half, and their total length in the low half. */
    private static long strings(@Nullable Object value) {
        if (value instanceof String text) {
            return ONE_STRING + text.length();
        }
        if (value instanceof Number number && !(value instanceof Integer || value instanceof Double)) {
            Blackhole.consume(Double.hashCode(number.doubleValue())); // some parsers convert a number only on demand
        }
        long sum = 0;
        if (!isScalar(value)) {
            for (Object child : children(value)) {
                sum += strings(child);
            }
        }
        return sum;
    }

    private static boolean isScalar(@Nullable Object value) {
        return value == null || value instanceof Number || value instanceof Boolean;
    }

    private static Iterable<?> children(@Nullable Object value) {
        if (value instanceof Map<?, ?> object) {
            return object.values();
        }
        if (value instanceof List<?> array) {
            return array;
        }
        throw CodeMistake.wrongType(value, "a document of Map, List, String, Number, Boolean and null");
    }
}
