@import readbench.report.text.Figures
@import readbench.report.model.Metric

@import readbench.report.model.Workload
@import readbench.report.stats.Summary
@param HostPart host
@param Workload workload
@param Tables.Measured one

<div>
  <div class="across">
    <div class="scroll" tabindex="0">
      <table>
        <thead><tr><th>${Figures.count(one.row().of().getFullRuns().size(), "run")}</th><th>Best</th><th>Worst</th><th>Mean</th><th>Median</th></tr></thead>
        @for(Metric metric : one.entries().keySet())
          !{Summary summary = one.entries().get(metric).summary();}
          <tr><th scope="row">${metric.title()}@if(summary.values().size() != one.row().of().getFullRuns().size()) (${Figures.count(summary.values().size(), "run")})@endif</th><td>${Figures.value(metric, summary.best())}</td><td>${Figures.value(metric, summary.worst())}</td><td>${Figures.value(metric, summary.mean())}</td><td>${Figures.value(metric, summary.median())}</td></tr>
        @endfor
      </table>
    </div>
    @template.facts(Facts.of(one.row(), workload))
  </div>
  @template.code(host, workload, one.row())
</div>
