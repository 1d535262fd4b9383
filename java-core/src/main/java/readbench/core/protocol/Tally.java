package readbench.core.protocol;

import java.util.List;

/** What a pass did. The fingerprint is an unsigned 32-bit sum. */
public record Tally(long files, long failures, long total, long fingerprint) {
    public static final Tally NOTHING = new Tally(0, 0, 0, 0);
    public static final Tally FAILURE = new Tally(0, 1, 0, 0);

    static Tally from(Fields result, String key) {
        String text = result.text(key);
        List<Long> parts = result.numbers(key);
        if (parts.size() != 4) {
            throw new ProtocolException("the runner's " + key + " is not four numbers: " + text);
        }
        return new Tally(parts.get(0), parts.get(1), parts.get(2), parts.get(3));
    }

    public Tally plus(Tally other) {
        return new Tally(
                files + other.files,
                failures + other.failures,
                total + other.total,
                (fingerprint + other.fingerprint) & 0xFFFF_FFFFL);
    }
}
