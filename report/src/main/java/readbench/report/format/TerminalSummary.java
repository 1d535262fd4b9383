package readbench.report.format;

import readbench.report.analysis.Analysis;

/** What is printed when measuring ends. The gate's lines are not part of it. */
public final class TerminalSummary {
    private TerminalSummary() {}

    /** @param launcher the shell text that starts Readbench, for suggested commands */
    public static String render(Analysis analysis, boolean colour, String launcher) {
        Terminal out = new Terminal(colour, launcher);
        new Sections(out, analysis).write();
        return out.toString();
    }
}
