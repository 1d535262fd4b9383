package readbench.runner;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** One of the runner's own source files, which its jar holds. */
record SourceFile(String text) {
    /** @param file relative to this package, without its extension */
    static SourceFile of(String file) throws IOException {
        try (InputStream in = Objects.requireNonNull(SourceFile.class.getResourceAsStream(file + ".java"), file)) {
            return new SourceFile(new String(in.readAllBytes(), StandardCharsets.UTF_8).replace("\r\n", "\n"));
        }
    }

    /** All that follows the imports. */
    String declaration() {
        return text.replaceAll("(?m)^(package|import) .*\n", "").strip();
    }

    /** In the pattern, ^ and $ match at each line. */
    List<MatchResult> find(String pattern) {
        return Pattern.compile(pattern, Pattern.MULTILINE)
                .matcher(text)
                .results()
                .toList();
    }
}
