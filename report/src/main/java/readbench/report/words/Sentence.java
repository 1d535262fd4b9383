package readbench.report.words;

import org.jspecify.annotations.Nullable;

/** @param command one to paste, which follows the text. A format must neither wrap it nor escape it as prose */
public record Sentence(String text, @Nullable Command command) {
    public Sentence(String text) {
        this(text, null);
    }

    public Sentence after(String start) {
        return new Sentence(start + text, command);
    }
}
