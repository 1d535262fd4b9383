package readbench.core.fileset;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;
import org.eclipse.jgit.util.QuotedString;
import readbench.core.Home;

/** Reads the list given to {@code --files-from}. */
public final class FileList {
    /** Longer than any path, so a list that is separated by NULs shows one within it. */
    private static final int PEEK_BYTES = 8192;

    private FileList() {}

    /** Names between NULs are taken as they are. Lines may be quoted as Git quotes them, or start with {@code ~/}. */
    public static List<String> read(InputStream list) throws IOException {
        InputStream in = new BufferedInputStream(list);
        in.mark(PEEK_BYTES);
        boolean exact = new String(in.readNBytes(PEEK_BYTES), UTF_8).contains("\0");
        in.reset();

        Scanner scanner = new Scanner(in, UTF_8).useDelimiter(exact ? "\0" : "\r\n|[\r\n]");
        scanner.skip("\uFEFF?");
        List<String> names = new ArrayList<>();
        for (int entries = 1; scanner.hasNext(); entries++) {
            Limits.checkCount(entries, "give --files-from a shorter list");
            String entry = scanner.next();
            if (exact ? !entry.isEmpty() : !entry.isBlank()) {
                names.add(exact ? entry : fromLine(entry));
            }
        }
        if (scanner.ioException() != null) {
            throw scanner.ioException();
        }
        return names;
    }

    /** Spaces around a name count only when a file has them. */
    private static String fromLine(String line) {
        String exact = expand(line);
        String trimmed = expand(line.strip());
        return exact.equals(trimmed) || new File(exact).exists() ? exact : trimmed;
    }

    private static String expand(String line) {
        String name = QuotedString.GIT_PATH.dequote(line);
        return name.startsWith("~/") ? Home.user() + name.substring(1) : name;
    }
}
