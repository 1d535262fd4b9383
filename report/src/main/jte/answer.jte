@import readbench.report.analysis.Advice
@import readbench.report.analysis.Findings
@import readbench.report.analysis.Lead
@import readbench.report.analysis.Note
@import readbench.report.analysis.Series
@import readbench.report.words.AdviceText
@import readbench.report.words.LeadText
@import readbench.report.words.NoteText
@import readbench.report.words.Sentence
@import readbench.report.words.SweepText
@import readbench.report.words.WorkloadSentence
@param Page page
@param HostPart host
@param String id
@param Findings findings

!{Lead lead = findings.lead();}
<section class="answer" data-pages="${id}">
  <h2 class="${page.single() ? "unseen" : null}" tabindex="-1">
    @if(page.single())
      What to use
    @else
      <small>@if(page.acrossHosts())${host.label()}: @endif${findings.workload().name()}@if(findings.workload().suite() != null) · ${findings.workload().suite()}@endif</small>
      ${WorkloadSentence.of(findings.workload())}
    @endif
  </h2>
  @if(lead != null && lead.ownCode())
    <div class="card lead">@template.sentence(LeadText.of(lead, host.results()))</div>
  @endif
  @if(findings.advice().size() > 1)
    <div class="tabs needs-script" role="group" aria-label="Your runtime">
      <span class="muted">Your runtime</span>
      @for(Advice advice : findings.advice())
        <button type="button" name="for" value="${advice.runtime().name()}">@template.dot(page, advice.runtime().name())${advice.runtime().name()}</button>
      @endfor
    </div>
  @endif
  @for(Advice advice : findings.advice())
    !{String runtime = advice.runtime().name();}
    <div data-for="${runtime}">
      <div class="across advice">
        @for(AdviceText text : AdviceText.of(advice, findings.workload(), host.results()))
          <div class="card">
            <h3>${runtime} ${text.title()}@if(page.acrossHosts()), on ${host.label()}@endif<span data-filtered hidden>, among all styles</span></h3>
            <p class="choice"><strong>${text.choice()}</strong>@if(!text.api().isEmpty()) <code>${text.api()}</code>@endif</p>
            @for(Sentence sentence : text.details())
              @template.sentence(sentence)
            @endfor
            @if(text.row() != null)
              @template.code(host, findings.workload(), text.row())
            @endif
          </div>
        @endfor
      </div>
      @for(Series series : host.analysis().series())
        @if(series.leadersByRuntime().containsKey(runtime))
          <p class="card leaders"><span class="muted">${SweepText.title(series)}.</span> ${SweepText.leaders(series, series.leadersByRuntime().get(runtime))}</p>
        @endif
      @endfor
    </div>
  @endfor
  @for(Note note : findings.notes())
    @if(note.important())
      <p class="caution" data-of="${Tables.subjects(note.rows())}">@template.prose(NoteText.of(note))</p>
    @endif
  @endfor
  @if(lead != null && !lead.ownCode())
    <div class="across-runtimes" data-unfiltered>@template.sentence(LeadText.of(lead, host.results()).after("Across runtimes. "))</div>
  @endif
</section>
