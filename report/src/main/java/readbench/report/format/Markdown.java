package readbench.report.format;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.regex.Pattern;
import readbench.report.text.Printable;
import readbench.report.words.Sentence;

/** GitHub's Markdown. */
final class Markdown implements Document {
    private static final Pattern INLINE_MARKUP = Pattern.compile("[\\\\`*_\\[\\]<>|&~$#]");

    /** What would open a list or underline a heading at the start of a line. */
    private static final Pattern BLOCK_MARKUP = Pattern.compile("^([0-9]+(?=[.)])|(?=[-+=]))");

    private static final Pattern BACKTICKS = Pattern.compile("`+");

    private final StringBuilder text = new StringBuilder();

    void title(String title) {
        block("## " + inline(title));
    }

    @Override
    public void heading(String heading) {
        block("### " + inline(heading));
    }

    @Override
    public void paragraph(String paragraph) {
        block(startingLine(paragraph));
    }

    @Override
    public void answer(Sentence sentence) {
        block(sentence(sentence));
    }

    @Override
    public void list(String title, List<Sentence> items) {
        if (!items.isEmpty()) {
            block("**" + inline(title) + "**");
            block(items.stream().map(Markdown::item).collect(joining("\n")));
        }
    }

    @Override
    public void table(String alignment, int essential, List<List<String>> rows) {
        String rule =
                alignment.chars().mapToObj(side -> side == 'r' ? "--:" : "---").collect(joining("|", "|", "|"));
        block(row(rows.getFirst()) + "\n" + rule
                + rows.stream().skip(1).map(cells -> "\n" + row(cells)).collect(joining()));
    }

    void command(String command) {
        String fence = fence(command, 3);
        block(fence + "sh\n" + command + "\n" + fence);
    }

    @Override
    public String toString() {
        return text.toString();
    }

    private void block(String markup) {
        text.append(text.isEmpty() ? "" : "\n").append(markup).append('\n');
    }

    private static String item(Sentence item) {
        return "- " + sentence(item);
    }

    private static String sentence(Sentence sentence) {
        String command = sentence.command() == null ? null : sentence.command().toString();
        return startingLine(sentence.text())
                + (command == null
                        ? ""
                        : " " + fence(command, 1) + " " + Printable.line(command) + " " + fence(command, 1));
    }

    private static String row(List<String> cells) {
        return cells.stream().map(Markdown::inline).collect(joining(" | ", "| ", " |"));
    }

    private static String fence(String code, int least) {
        int longest = BACKTICKS
                .matcher(code)
                .results()
                .mapToInt(run -> run.group().length())
                .max()
                .orElse(0);
        return "`".repeat(Math.max(least, longest + 1));
    }

    private static String startingLine(String plain) {
        return BLOCK_MARKUP.matcher(inline(plain)).replaceFirst("$1\\\\");
    }

    private static String inline(String plain) {
        return INLINE_MARKUP.matcher(Printable.line(plain).strip()).replaceAll("\\\\$0");
    }
}
