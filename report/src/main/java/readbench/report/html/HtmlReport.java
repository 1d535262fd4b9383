package readbench.report.html;

import gg.jte.ContentType;
import gg.jte.TemplateEngine;
import gg.jte.output.StringOutput;
import java.util.List;
import readbench.report.analysis.Analysis;

/** The report as one HTML file that works offline and makes no request. */
public final class HtmlReport {
    private HtmlReport() {}

    /** @param hosts one analysis, or several to show side by side */
    public static String render(List<Analysis> hosts) {
        StringOutput html = new StringOutput();
        TemplateEngine.createPrecompiled(null, ContentType.Html, null, HtmlReport.class.getPackageName())
                .render("page.jte", Page.of(hosts), html);
        return html.toString();
    }
}
