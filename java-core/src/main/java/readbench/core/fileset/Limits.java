package readbench.core.fileset;

import java.util.Locale;
import readbench.core.UsageException;

/** The most that a file set may hold. */
public final class Limits {
    public static final int FILES = 2_000_000;
    public static final long FILE_BYTES = 64L << 30;

    private Limits() {}

    /** Refuses what could never be generated, without touching the disk. */
    public static void check(Source.Generated source, boolean json) {
        if (source.files() < 1) {
            throw new UsageException("there are no files to read: give --files 1 or more");
        }
        checkCount(source.files(), "lower --files");
        checkSize(source.size(), "each file", "lower --size");
        int least = json ? 1 : 0;
        if (source.size() < least) {
            throw new UsageException("no " + (json ? "JSON document" : "file") + " has " + source.size()
                    + " bytes: give --size " + least + " or more");
        }
    }

    static void checkCount(long files, String fix) {
        if (files > FILES) {
            throw new UsageException(
                    String.format(Locale.ROOT, "there are more than %,d files, the limit: %s", FILES, fix));
        }
    }

    static void checkSize(long bytes, String file, String fix) {
        if (bytes > FILE_BYTES) {
            throw new UsageException(file + " is larger than " + (FILE_BYTES >> 30) + " GiB, the limit: " + fix);
        }
    }
}
