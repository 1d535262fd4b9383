package readbench.core.measure;

import java.io.PrintWriter;
import readbench.report.text.Printable;

/** Results go to standard output; all else goes to standard error, with a progress line beneath it on a terminal. */
public final class Console {
    private static final String ERASE_LINE = "\r\033[K";

    private static final int MOST_DETAIL_LINES = 30;

    private final PrintWriter out;
    private final PrintWriter err;
    private final boolean terminal;
    private final boolean colour;

    /**
     * @param terminal whether standard error is one
     * @param colour whether results may be coloured
     */
    public Console(PrintWriter out, PrintWriter err, boolean terminal, boolean colour) {
        this.colour = colour;
        this.out = out;
        this.err = err;
        this.terminal = terminal;
    }

    /** One line, whatever the names in it hold. */
    public static String oneLine(String text) {
        return Printable.line(text.strip().replaceAll("\\s*\\R\\s*", " "));
    }

    public void say(String line) {
        status("");
        err.println(oneLine(line));
        err.flush();
    }

    /** A line, and below it a runner's or compiler's own lines, indented. */
    void say(String line, String detail) {
        say(line);
        detail.lines()
                .limit(MOST_DETAIL_LINES)
                .forEach(each -> err.println("    " + Printable.line(each.replace("\t", "    "))));
        err.flush();
    }

    public void result(String text) {
        status("");
        out.println(text.stripTrailing());
        out.flush();
    }

    /** Exactly this text, for a file that standard output is redirected to. */
    public void document(String text) {
        out.print(text);
    }

    boolean colour() {
        return colour;
    }

    boolean terminal() {
        return terminal;
    }

    /** Replaces the progress line. */
    void status(String line) {
        if (terminal) {
            // With wrapping off, a narrow window cuts the line instead of scrolling.
            err.print(ERASE_LINE + (line.isEmpty() ? "" : "\033[?7l" + oneLine(line) + "\033[?7h"));
            err.flush();
        }
    }
}
