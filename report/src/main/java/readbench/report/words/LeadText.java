package readbench.report.words;

import java.util.List;
import java.util.function.Function;
import readbench.report.analysis.Judgement;
import readbench.report.analysis.Lead;
import readbench.report.analysis.Row;
import readbench.report.model.Metric;
import readbench.report.model.Results;
import readbench.report.stats.Estimate;
import readbench.report.text.Figures;

/** Which side is ahead, by how much, and whether that is real. */
public final class LeadText {
    private LeadText() {}

    public static Sentence of(Lead lead, Results results) {
        Judgement next = lead.next();
        Row first = next.pair().baseline().row();
        boolean oneRuntime = first.runtime().equals(next.subject().row().runtime());
        Function<Row, String> name = row -> (oneRuntime ? "" : row.of().runtime() + " ")
                + (row.ownCode()
                        ? "“" + row.of().style() + "”"
                                + row.method().substring(row.of().style().length())
                        : row.method());
        String best = name.apply(first);
        String other = name.apply(next.subject().row());
        String by = when(lead.metric()) + best + " "
                + Words.advantageOver(lead.metric(), next.ratio().value()) + other;
        Estimate ratio = next.ratio();
        String interval =
                ratio.low() == null || ratio.high() == null || lead.metric().unit() != Metric.Unit.ELAPSED
                        ? ""
                        : " (95% interval " + Figures.number(ratio.low()) + "–" + Figures.number(ratio.high()) + ")";
        return switch (next.standing()) {
            case SLOWER, FASTER -> new Sentence(by + ", and the difference is real" + interval + ".");
            case SAME ->
                new Sentence(best + " and " + other + " have the same " + Words.noun(lead.metric()) + ", within "
                        + Figures.percent(results.rules().margin()) + ".");
            case UNDECIDED, ONE_RUN ->
                MoreRuns.toDecide(results, lead.metric(), List.of(next))
                        .after(by + " in these runs, but that is undecided. ");
            default -> new Sentence("No verdict between " + best + " and " + other + ": one was still warming up.");
        };
    }

    private static String when(Metric metric) {
        return switch (metric) {
            case ONE_SHOT -> "With start-up, ";
            case FIRST -> "On the first pass, ";
            case STEADY -> "Once warm, ";
            default -> "";
        };
    }
}
