package readbench.core.fileset;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.SplittableRandom;

/** Valid UTF-8 of an exact size, cut from random places in one pool of text. */
final class TextFiller implements Generator.Filler {
    private static final int POOL_CHARS = 1 << 18;
    private static final int SLICE_BYTES = 1 << 16;
    private static final int PRINTABLE = '~' - '!' + 1;

    private final byte[] pool;

    TextFiller(Content content, SplittableRandom random) {
        StringBuilder text = new StringBuilder();
        while (text.length() < POOL_CHARS) {
            text.appendCodePoint(character(content, random));
        }
        pool = text.toString().getBytes(StandardCharsets.UTF_8);
    }

    private static int character(Content content, SplittableRandom random) {
        int draw = random.nextInt(64);
        if (content == Content.LATIN1 && draw < 16) {
            return random.nextInt(0xC0, 0x100);
        }
        if (content == Content.MULTIBYTE && draw < 32) {
            return switch (draw % 8) {
                case 0 -> random.nextInt(0x1F600, 0x1F650); // Emoji: four bytes, and two UTF-16 units.
                case 1, 2, 3 -> random.nextInt(0x430, 0x450); // Cyrillic: two bytes.
                default -> random.nextInt(0x4E00, 0x9FA0); // Han: three bytes.
            };
        }
        return draw == 63 ? '\n' : draw >= 54 ? ' ' : random.nextInt('a', 'z' + 1);
    }

    /**
     * The first and last bytes, which the fingerprint samples, encode the index, so any 8,836 consecutive files differ.
     */
    @Override
    public void fill(OutputStream out, int index, long size, SplittableRandom random) throws IOException {
        if (size > 0) {
            out.write('!' + index % PRINTABLE);
        }
        if (size > 1) {
            fillMiddle(out, size - 2, random);
            out.write('!' + index / PRINTABLE % PRINTABLE);
        }
    }

    private void fillMiddle(OutputStream out, long size, SplittableRandom random) throws IOException {
        for (long left = size; left > 0; ) {
            int start = characterStart(random.nextInt(pool.length - SLICE_BYTES));
            int length = characterStart(start + (int) Math.min(left, SLICE_BYTES)) - start;
            out.write(pool, start, length);
            left -= length; // A character that does not fit leaves a few bytes for a later slice.
        }
    }

    private int characterStart(int position) {
        int start = position;
        while ((pool[start] & 0xC0) == 0x80) {
            start--;
        }
        return start;
    }
}
