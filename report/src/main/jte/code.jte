@import readbench.report.analysis.Row
@import readbench.report.model.Style
@import readbench.report.model.Workload
@param HostPart host
@param Workload workload
@param Row row

<%-- The page holds each style's code once. The script puts a copy in the link's place. --%>
!{Style style = row.style().orElse(null);}
@if(style != null && style.code() == null)
  <div class="code">
    @if(style.template(workload.work().op()).isPresent())<button type="button" class="copy needs-script" aria-label="Copy the code of ${row.label()}">Copy</button>@endif
    <a class="source" href="#${host.sourceId(row.runtime(), style, workload.work().op())}" data-limit="${style.files() == null ? null : style.files().limit(row.of().concurrency())}">The code that was timed</a>
  </div>
@endif
