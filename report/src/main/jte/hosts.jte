@import readbench.report.words.HostText
@import readbench.report.analysis.HostTable
@param Page page
@for(int at = 0; at < page.shared().size(); at++)
  !{HostTable table = page.shared().get(at);}
  <div data-pages="${page.workloadIds(table)}">
    @template.figure("hosts", at)
    <details class="card twin" open>
      <summary>${table.workload().name()} on each host, as a table: ${table.workload().metric().title()}, and its ratio to ${page.hostNames().get(table.reference())}</summary>
      <div class="scroll" tabindex="0">
        <table class="hosts">
          <thead>
            <tr><th>Case</th>@for(HostPart host : page.hosts())<th>${host.label()}</th>@endfor</tr>
          </thead>
          <tbody>
            @for(HostTable.CaseLine line : table.lines())
              <tr data-of="${Tables.subjects(java.util.List.of(line.row()))}"><th scope="row">${line.row().label()}</th>@for(HostPart host : page.hosts())<td>${HostText.cell(table, line, host.index())}</td>@endfor</tr>
            @endfor
          </tbody>
        </table>
      </div>
    </details>
  </div>
@endfor
@if(page.acrossHosts() && page.shared().isEmpty())
  <p class="caution">No two of these results measured the same workload, so each stands alone.</p>
@endif
