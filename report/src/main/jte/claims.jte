@import readbench.report.analysis.JudgedClaim
@import readbench.report.model.Claim
@import readbench.report.words.ClaimText
@param Page page
@param HostPart host

@if(!host.analysis().claims().isEmpty())
  <section data-pages="${host.workloadIds()}">
    <h2 class="unseen">Published claims@if(page.acrossHosts()) on ${host.label()}@endif</h2>
    @template.figure("claims")
    <details class="card twin" open>
      <summary>The claims as a table, with their cases and sources@if(page.acrossHosts()) (${host.label()})@endif</summary>
      <div class="scroll" tabindex="0">
        <table class="claims">
          <thead>
            <tr><th>Claim</th><th>Published</th><th>Measured (95% interval)</th><th class="words">Verdict</th><th class="words">Divides</th><th class="words">Source</th></tr>
          </thead>
          <tbody>
            @for(JudgedClaim judged : host.analysis().claims())
              !{Claim claim = judged.claim();}
              <tr>
                <th scope="row" class="words"><span class="muted">${claim.suite()}:</span> ${claim.text()}</th>
                <td>${ClaimText.published(claim)}</td>
                <td class="figure">${ClaimText.measured(judged)}</td>
                <td class="words">${ClaimText.verdict(judged)}</td>
                <td class="words">${claim.metric().title()} of <a href="${Address.of(page, host, claim, claim.over())}">${host.label(claim.over())}</a> ÷ <a href="${Address.of(page, host, claim, claim.under())}">${host.label(claim.under())}</a></td>
                <td class="words muted">@for(String part : claim.source().splitWithDelimiters("https://\\S+", 0))@if(part.matches("https://\\S+"))<a href="${part}" rel="noreferrer">${part}</a>@else${part}@endif@endfor</td>
              </tr>
            @endfor
          </tbody>
        </table>
      </div>
    </details>
  </section>
@endif
