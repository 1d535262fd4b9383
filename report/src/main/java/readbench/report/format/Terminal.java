package readbench.report.format;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.commons.text.WordUtils;
import readbench.report.text.Columns;
import readbench.report.text.Printable;
import readbench.report.words.Sentence;

/** Plain text in 80 columns. Only a command runs past them, so that it can be copied. */
final class Terminal implements Document {
    private static final int WIDTH = 80;
    private static final String BOLD = "1";

    /** SGR codes, by the word of a table's cell. */
    private static final Map<String, String> COLOURS = Map.of(
            "best",
            "32",
            "faster",
            "32",
            "less",
            "32",
            "slower",
            "31",
            "more",
            "31",
            "undecided",
            "33",
            "best so far",
            "33");

    private final boolean colour;
    private final String launcher;

    private final List<String> lines = new ArrayList<>();

    Terminal(boolean colour, String launcher) {
        this.launcher = launcher;
        this.colour = colour;
    }

    @Override
    public void heading(String text) {
        gap();
        wrap(text, "", "", BOLD);
        lines.add("─".repeat(Math.min(WIDTH, text.length())));
    }

    @Override
    public void paragraph(String text) {
        gap();
        wrap(text, "", "", "");
    }

    @Override
    public void answer(Sentence sentence) {
        gap();
        wrap(sentence.text(), "", "", BOLD);
        command(sentence, "  ");
    }

    @Override
    public void list(String title, List<Sentence> items) {
        if (items.isEmpty()) {
            return;
        }
        gap();
        wrap(title, "", "  ", BOLD);
        for (Sentence item : items) {
            wrap(item.text(), "  ", "  ", "");
            command(item, "    ");
        }
    }

    @Override
    public void table(String alignment, int essential, List<List<String>> rows) {
        gap();
        for (int shown = alignment.length(); shown >= essential; shown--) {
            List<String> table = columns(alignment, rows, 0, shown);
            if (table.stream().allMatch(line -> line.length() <= WIDTH)) {
                for (int row = 0; row < rows.size(); row++) {
                    lines.add(coloured(table.get(row), rows.get(row).get(essential - 1)));
                }
                return;
            }
        }
        List<String> figures = columns(alignment, rows, 1, essential);
        for (int row = 0; row < rows.size(); row++) {
            wrap(rows.get(row).getFirst(), "", "  ", "");
            lines.add("  " + coloured(figures.get(row), rows.get(row).get(essential - 1)));
        }
    }

    @Override
    public String toString() {
        return String.join("\n", lines) + "\n";
    }

    /** Colours the last place where the line has that cell, if it is a verdict. */
    private String coloured(String line, String cell) {
        int at = line.lastIndexOf(cell);
        return at < 0 || !COLOURS.containsKey(cell)
                ? line
                : line.substring(0, at) + styled(cell, COLOURS.get(cell)) + line.substring(at + cell.length());
    }

    private String styled(String text, String code) {
        return colour && !code.isEmpty() ? "\033[" + code + "m" + text + "\033[0m" : text;
    }

    private void command(Sentence sentence, String indent) {
        if (sentence.command() != null) {
            lines.add(indent + styled(Printable.line(sentence.command().formatLine(launcher)), "36"));
        }
    }

    private static List<String> columns(String alignment, List<List<String>> rows, int from, int to) {
        return Columns.lines(
                alignment.substring(from, to),
                rows.stream().map(row -> row.subList(from, to)).toList());
    }

    private void gap() {
        if (!lines.isEmpty()) {
            lines.add("");
        }
    }

    private void wrap(String text, String firstIndent, String indent, String code) {
        String wrapped = WordUtils.wrap(Printable.line(text), WIDTH - indent.length(), "\n" + indent, true);
        (firstIndent + wrapped).lines().forEach(line -> lines.add(styled(line, code)));
    }
}
