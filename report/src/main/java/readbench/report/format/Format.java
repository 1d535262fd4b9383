package readbench.report.format;

import java.util.List;
import readbench.report.analysis.Analysis;
import readbench.report.html.HtmlReport;
import readbench.report.model.Word;

/** The forms that results are written in. Several results stand side by side in each, and are never pooled. */
public enum Format implements Word {
    HTML,
    MD,
    CSV,
    BENCHSTAT;

    public String render(List<Analysis> hosts) {
        return switch (this) {
            case HTML -> HtmlReport.render(hosts);
            case MD -> MarkdownSummary.render(hosts);
            case CSV -> CsvExport.render(hosts);
            case BENCHSTAT -> BenchstatExport.render(hosts);
        };
    }
}
