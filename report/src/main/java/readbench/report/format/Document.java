package readbench.report.format;

import java.util.List;
import readbench.report.words.Sentence;

/** The parts that a summary is made of. Each takes plain text, and keeps it text. */
sealed interface Document permits Markdown, Terminal {
    void heading(String text);

    void paragraph(String text);

    /** The answer to the reader's question. */
    void answer(Sentence sentence);

    /** Writes nothing when there are no items. */
    void list(String title, List<Sentence> items);

    /**
     * @param alignment a letter for each column: l for left, r for right
     * @param essential how many columns, from the left, must be shown even where room is short
     * @param rows the header first
     */
    void table(String alignment, int essential, List<List<String>> rows);
}
