package readbench.report.text;

import java.util.List;
import java.util.StringJoiner;

/** Lines up a table for a terminal. */
public final class Columns {
    private Columns() {}

    /** @param alignment a letter for each column: l for left, r for right. Cells past the last letter are left out */
    public static List<String> lines(String alignment, List<List<String>> rows) {
        List<List<String>> printable = rows.stream()
                .map(row -> row.stream().map(Printable::line).toList())
                .toList();
        int[] widths = new int[alignment.length()];
        for (List<String> row : printable) {
            for (int column = 0; column < widths.length; column++) {
                widths[column] = Math.max(widths[column], row.get(column).length());
            }
        }
        return printable.stream().map(row -> line(alignment, widths, row)).toList();
    }

    private static String line(String alignment, int[] widths, List<String> row) {
        StringJoiner line = new StringJoiner("  ");
        for (int column = 0; column < widths.length; column++) {
            String cell = row.get(column);
            String padding = " ".repeat(widths[column] - cell.length());
            line.add(alignment.charAt(column) == 'r' ? padding + cell : cell + padding);
        }
        return line.toString().stripTrailing();
    }
}
