package readbench.runner.operation;

import static java.nio.charset.StandardCharsets.UTF_8;
import static readbench.runner.TallyShare.mix;

import java.io.UncheckedIOException;
import java.lang.reflect.Array;
import java.lang.reflect.RecordComponent;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.CodingErrorAction;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import readbench.runner.code.CodeMistake;

/** The canonical digest of a result. docs/protocol.md defines it. */
final class Digest {
    private static final int NULL = 0;
    private static final int BOOLEAN = 1;
    private static final int NUMBER = 2;
    private static final int STRING = 3;
    private static final int BYTES = 4;
    private static final int LIST = 5;
    private static final int ENTRY = 6;
    private static final int MAP = 7;
    private static final int ELEMENT = 8;
    private static final int SET = 9;

    private static final int MAX_DEPTH = 1000;

    private Digest() {}

    static int of(@Nullable Object value) {
        return digest(value, 0);
    }

    /** @param depth the number of enclosing containers */
    private static int digest(@Nullable Object value, int depth) {
        return switch (value) {
            case null -> mix(NULL, 0, 0);
            case Boolean flag -> mix(BOOLEAN, flag ? 1 : 0, 0);
            case Number number -> digestNumber(number.doubleValue());
            case CharSequence text -> mix(STRING, new ReadOperation().checksum(encodeUtf8(text.toString())), 0);
            case byte[] _, ByteBuffer _ -> mix(BYTES, new ReadOperation().checksum(value), 0);
            default -> digestContainer(value, depth + 1);
        };
    }

    private static int digestNumber(double value) {
        long bits = Double.doubleToLongBits(value == 0 ? 0 : value);
        return mix(NUMBER, (int) (bits >>> 32), (int) bits);
    }

    /** @param depth of the container's children */
    private static int digestContainer(Object container, int depth) {
        if (depth > MAX_DEPTH) {
            throw CodeMistake.wrongType(container, "nested at most " + MAX_DEPTH + " levels deep");
        }
        return switch (container) {
            case Map<?, ?> map -> digestMap(map, depth);
            case Record record -> digestMap(toMap(record), depth);
            case Set<?> set -> digestSet(set, depth);
            case Iterable<?> list -> digestList(list, depth);
            case Object array
            when array.getClass().isArray() ->
                digestList(
                        IntStream.range(0, Array.getLength(array))
                                .mapToObj(index -> Array.get(array, index))
                                .toList(),
                        depth);
            default -> throw CodeMistake.wrongType(container, "made of collections, records, arrays and scalars");
        };
    }

    private static int digestList(Iterable<?> list, int depth) {
        int hash = 0;
        int size = 0;
        for (Object element : list) {
            hash = mix(LIST, hash, digest(element, depth));
            size++;
        }
        return mix(LIST, hash, size);
    }

    private static int digestSet(Set<?> set, int depth) {
        int hash = 0;
        for (Object element : set) {
            hash += mix(ELEMENT, digest(element, depth), 0);
        }
        return mix(SET, hash, set.size());
    }

    private static int digestMap(Map<?, ?> map, int depth) {
        int hash = 0;
        for (Map.Entry<?, ?> entry : map.entrySet()) {
            hash += mix(ENTRY, digest(entry.getKey(), depth), digest(entry.getValue(), depth));
        }
        return mix(MAP, hash, map.size());
    }

    private static Map<String, @Nullable Object> toMap(Record record) {
        var components = new LinkedHashMap<String, @Nullable Object>();
        for (RecordComponent component : record.getClass().getRecordComponents()) {
            try {
                component.getAccessor().setAccessible(true);
                components.put(component.getName(), component.getAccessor().invoke(record));
            } catch (ReflectiveOperationException error) {
                throw CodeMistake.thrown(error);
            }
        }
        return components;
    }

    /** Encodes an unpaired surrogate as U+FFFD, where {@link String#getBytes} alone would give a question mark. */
    private static ByteBuffer encodeUtf8(String text) {
        try {
            return UTF_8.newEncoder()
                    .onMalformedInput(CodingErrorAction.REPLACE)
                    .replaceWith("\uFFFD".getBytes(UTF_8))
                    .encode(CharBuffer.wrap(text.toCharArray()));
        } catch (CharacterCodingException error) {
            throw new UncheckedIOException(error);
        }
    }
}
