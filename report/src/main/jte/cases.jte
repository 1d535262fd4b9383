@import java.util.List
@import readbench.report.analysis.Entry
@import readbench.report.analysis.Findings
@import readbench.report.model.Metric
@import readbench.report.text.Figures
@import readbench.report.words.Setup
@param Page page
@param HostPart host
@param Findings findings
@param List<Tables.Measured> cases

<%-- The cells are those of the workload's own metric, and table.mjs rewrites them for any other view.
     A row's cells are on one line, since the white space between them would double the page's nodes. --%>
!{Metric metric = findings.workload().metric();}
<div class="card every-case">
  <h3>Every case</h3>
  <p class="key">Ratios are against ${Setup.reference(host.results())}.</p>
  <p class="muted">${readbench.report.words.Words.UNDECIDED}</p>
  <div class="scroll">
    <table class="cases">
      <thead>
        <tr><th>Case</th><th class="metric">${metric.title()}</th><th>95% interval</th><th class="ratio">Ratio</th><th>Difference</th><th>Verdict</th>@for(String header : FigureData.rateHeaders(findings.workload()))<th>${header}</th>@endfor<th class="needs-script">Reference</th></tr>
      </thead>
      @for(Tables.Measured one : cases)
        !{Entry entry = one.entries().get(metric);}
        !{var judged = entry == null ? new FigureData.Judged(-1, "", "", "") : FigureData.Judged.of(metric, entry);}
        <tbody data-case="${one.row().index()}" class="${one.row().tuned() ? "tuned" : null}">
          <tr><th scope="row"><details><summary>@template.dot(page, one.row().of().runtime())${one.row().label()}</summary></details></th><td class="figure">${entry == null ? "–" : Figures.value(metric, entry.value())}</td><td class="muted">${entry == null ? "" : Figures.interval(metric, entry.summary().centre())}</td><td>${judged.ratio()}</td><td>${judged.difference()}</td><td>${judged.verdict()}</td>@for(String rate : FigureData.rates(entry == null ? null : entry.throughput(), findings.workload()))<td>${rate}</td>@endfor<td class="needs-script"><button type="button" class="pick" aria-label="Pick ${one.row().label()} as the reference">Pick</button></td></tr>
          <tr class="more"><td colspan="10">@template.details(host, findings.workload(), one)</td></tr>
        </tbody>
      @endfor
    </table>
  </div>
</div>
