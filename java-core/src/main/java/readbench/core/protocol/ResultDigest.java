package readbench.core.protocol;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.CharBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.CodingErrorAction;
import java.util.zip.CRC32;

/**
 * The canonical digest of docs/protocol.md, for the values of a JSON document. A container's digest depends only on
 * those of its children, so a document can be digested as it streams.
 */
public final class ResultDigest {
    private static final int NULL = 0;
    private static final int BOOLEAN = 1;
    private static final int NUMBER = 2;
    private static final int STRING = 3;
    private static final int LIST = 5;
    private static final int ENTRY = 6;
    private static final int MAP = 7;

    private ResultDigest() {}

    public static int ofNull() {
        return mix(NULL, 0, 0);
    }

    public static int ofBoolean(boolean value) {
        return mix(BOOLEAN, value ? 1 : 0, 0);
    }

    public static int ofNumber(double value) {
        long bits = Double.doubleToLongBits(value == 0 ? 0 : value);
        return mix(NUMBER, (int) (bits >>> 32), (int) bits);
    }

    public static int ofString(String value) throws CharacterCodingException {
        CRC32 crc = new CRC32();
        crc.update(UTF_8.newEncoder()
                .onMalformedInput(CodingErrorAction.REPLACE)
                .replaceWith("\uFFFD".getBytes(UTF_8))
                .encode(CharBuffer.wrap(value.toCharArray())));
        return mix(STRING, (int) crc.getValue(), 0);
    }

    /** @param listHash 0 for the first element, and then the previous result */
    public static int appendElement(int listHash, int elementDigest) {
        return mix(LIST, listHash, elementDigest);
    }

    /** @param listHash the last result of {@link #appendElement}; 0 for an empty list */
    public static int ofList(int listHash, int size) {
        return mix(LIST, listHash, size);
    }

    public static int ofEntry(int keyDigest, int valueDigest) {
        return mix(ENTRY, keyDigest, valueDigest);
    }

    /** @param entrySum the sum of {@link #ofEntry} over the entries, which does not depend on their order */
    public static int ofMap(int entrySum, int size) {
        return mix(MAP, entrySum, size);
    }

    private static int mix(int tag, int first, int second) {
        return (int) Fingerprint.mix(tag, first, second);
    }
}
