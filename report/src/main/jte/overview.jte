@import readbench.report.text.Figures
@import readbench.report.analysis.Findings
@import readbench.report.analysis.Series
@import readbench.report.words.SweepText
@import readbench.report.words.WorkloadSentence
@param Page page
@param HostPart host
!{var workloads = host.analysis().workloads();}
<div data-pages="${host.workloadIds()}">
  @for(int at = 0; at < host.analysis().series().size(); at++)
    !{Series series = host.analysis().series().get(at);}
    @if(series.leadersByRuntime().size() > 1)
      <p class="card leaders" data-unfiltered data-metric="${series.first().metric().word()}"><span class="muted">${SweepText.title(series)}.</span> ${SweepText.leaders(series, series.leaders())}</p>
    @endif
    @template.figure("series", at)
  @endfor
  @if(workloads.size() > 1)
    <div class="card">
      <h3>Workloads@if(page.acrossHosts()), on ${host.label()}@endif</h3>
      <div class="scroll" tabindex="0">
        <table class="workloads">
          <thead><tr><th>Workload</th><th class="words">Ranked by</th><th class="words">Best of all, untuned</th><th>Figure</th></tr></thead>
          <tbody>
            @for(int at = 0; at < workloads.size(); at++)
              !{Findings findings = workloads.get(at);}
              !{var metric = findings.workload().metric();}
              !{var best = findings.headline().flatMap(ranking -> ranking.everyday().stream().findFirst()).orElse(null);}
              <tr>
                <th scope="row" class="words"><a href="${Address.of(page, host, findings.workload().name())}">${findings.workload().name()}</a> <span class="muted">${WorkloadSentence.of(findings.workload())}</span>@if(!findings.unranked().isEmpty()) <em>${Figures.count(findings.unranked().size(), "case")} with no figures.</em>@endif</th>
                <td class="words muted">${metric.title()}</td>
                <td class="words">@if(best != null)@template.dot(page, best.row().of().runtime())${best.row().label()}@endif</td>
                <td class="figure">${best == null ? "–" : Figures.value(metric, best.summary().centre().value())}</td>
              </tr>
            @endfor
          </tbody>
        </table>
      </div>
    </div>
  @endif
</div>
