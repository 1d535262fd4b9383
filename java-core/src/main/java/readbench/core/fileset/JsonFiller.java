package readbench.core.fileset;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A document of an exact size, like a page of a documentation site: nested sections drawn from one pool. */
final class JsonFiller implements Generator.Filler {
    private static final int POOL_SECTIONS = 1024;
    private static final byte[] NOTES = "],\"notes\":\"".getBytes(UTF_8);
    private static final byte[] END = "\"}".getBytes(UTF_8);
    private static final List<String> PLAIN = List.of(
            "the",
            "a",
            "of",
            "returns",
            "value",
            "when",
            "element",
            "property",
            "is",
            "and",
            "browser",
            "request",
            "stream",
            "with",
            "each",
            "default",
            "<code>null</code>",
            "option",
            "to",
            "event");

    /** As they stand between the quotes of a JSON string. */
    private static final List<String> SPECIAL = List.of(
            "\\\"quoted\\\"",
            "line\\nbreak",
            "\\ttab",
            "C:\\\\temp",
            "<\\/p>",
            "caf\\u00e9",
            "\\ud83d\\ude80",
            "naïve",
            "größer",
            "пример",
            "日本語",
            "→",
            "🙂");

    private final List<byte[]> sections;

    JsonFiller(SplittableRandom random) {
        sections = Stream.generate(() -> section(random, 2).getBytes(UTF_8))
                .limit(POOL_SECTIONS)
                .toList();
    }

    private static String section(SplittableRandom random, int levelsBelow) {
        String children = Stream.generate(() -> section(random, levelsBelow - 1))
                .limit(random.nextInt(levelsBelow + 1))
                .collect(Collectors.joining(","));
        return "{\"id\":" + random.nextInt(1_000_000)
                + ",\"title\":" + sentence(random, 5)
                + ",\"body\":" + sentence(random, 150)
                + ",\"tags\":[" + sentence(random, 1) + "," + sentence(random, 2)
                + "],\"meta\":{\"draft\":" + random.nextBoolean()
                + ",\"score\":" + random.nextInt(10_000) / 100.0
                + ",\"parent\":null},\"children\":[" + children + "]}";
    }

    private static String sentence(SplittableRandom random, int mostWords) {
        return Stream.generate(() -> random.nextInt(16) == 0 ? SPECIAL : PLAIN)
                .map(words -> words.get(random.nextInt(words.size())))
                .limit(1 + random.nextInt(mostWords))
                .collect(Collectors.joining(" ", "\"", "\""));
    }

    @Override
    public void fill(OutputStream out, int index, long size, SplittableRandom random) throws IOException {
        byte[] start = ("{\"page\":" + index + ",\"sections\":[").getBytes(UTF_8);
        long left = size - start.length - NOTES.length - END.length;
        if (left < 0) {
            out.write(scalar(index, (int) size).getBytes(UTF_8));
            return;
        }
        out.write(start);
        boolean first = true;
        for (int misses = 0; misses < 8; ) {
            byte[] section = sections.get(random.nextInt(POOL_SECTIONS));
            if (section.length >= left) {
                misses++;
                continue;
            }
            if (!first) {
                out.write(',');
                left--;
            }
            out.write(section);
            left -= section.length;
            first = false;
        }
        out.write(NOTES);
        out.write(padding((int) left, random).getBytes(UTF_8));
        out.write(END);
    }

    /** Escapes take two bytes for one character, so that files of one size differ in their totals. */
    private static String padding(int size, SplittableRandom random) {
        int escapes = random.nextInt(size / 8 + 1);
        return "\\n".repeat(escapes) + "x".repeat(size - 2 * escapes);
    }

    /** For sizes too small for an object: a digit, or a string whose length goes by the index. */
    private static String scalar(int index, int size) {
        if (size == 1) {
            return Integer.toString(index % 10);
        }
        int spaces = index % (size - 1);
        return "\"" + "x".repeat(size - 2 - spaces) + "\"" + " ".repeat(spaces);
    }
}
