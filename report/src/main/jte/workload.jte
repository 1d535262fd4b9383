@import java.util.List
@import readbench.report.analysis.Findings
@import readbench.report.analysis.Note
@import readbench.report.analysis.Row
@import readbench.report.analysis.SettingSweep
@import readbench.report.analysis.Sweep
@import readbench.report.words.NoteText
@import readbench.report.words.SweepText
@import readbench.report.words.Words
@param Page page
@param HostPart host
@param String id
@param Findings findings

!{var measured = Tables.measured(findings);}
!{String by = ", by " + Words.noun(findings.workload().metric());}
<section id="${id}" data-pages="${id}">
  <h2 class="${page.single() ? "unseen" : null}">The cases of ${findings.workload().name()}@if(page.acrossHosts()) on ${host.label()}@endif</h2>
  @if(measured.size() > 1)
    <div class="card pair needs-script">
      <label>Compare <select name="case"></select></label>
      <label>with <select name="against"></select></label>
      <output></output>
    </div>
  @endif
  <p class="card nothing" hidden>No case passes these filters. <button type="button" class="reset">Show all</button></p>
  @template.figure("ranking")

  @if(!findings.sweeps().isEmpty())
    @template.figure("concurrency")
    <div class="card" data-of="${Tables.subjects(findings.sweeps().stream().map(sweep -> sweep.points().getFirst().row()).toList())}">
      <h3>Which limit to use${by}</h3>
      @for(Sweep sweep : findings.sweeps())
        <div class="limit" data-of="${Tables.subjects(List.of(sweep.points().getFirst().row()))}">@template.sentence(SweepText.of(sweep, host.results()).after(sweep.runtime() + " " + sweep.style() + ": "))</div>
      @endfor
    </div>
  @endif
  @if(!findings.variants().isEmpty())
    <div class="card" data-unfiltered>
      <h3>Which setting to use${by}</h3>
      @for(SettingSweep sweep : findings.variants())
        @template.sentence(SweepText.of(sweep, host.results()))
      @endfor
    </div>
  @endif

  @if(!findings.unranked().isEmpty())
    <div class="card unranked" data-of="${Tables.subjects(findings.unranked())}">
      <h3>Cases with no figures</h3>
      @for(List<Row> rows : Tables.unranked(findings))
        !{Row first = rows.getFirst();}
        <p data-of="${Tables.subjects(rows)}">
          <strong class="${first.of().status().word()}">${first.state()}</strong>: @template.prose(first.cause())<br>
          <span class="muted">${String.join(", ", rows.stream().map(Row::label).toList())}</span>
        </p>
      @endfor
    </div>
  @endif

  <div class="across">
    @template.figure("grid")
    @template.figure("tradeoff")
  </div>
  @template.figure("warmup")

  @if(!measured.isEmpty())
    @template.cases(page, host, findings, measured)
  @endif
  @if(!findings.notes().stream().allMatch(Note::important))
    <details class="card">
      <summary>Notes on these figures</summary>
      @for(Note note : findings.notes())
        @if(!note.important())
          <p data-of="${Tables.subjects(note.rows())}">@template.prose(NoteText.of(note))</p>
        @endif
      @endfor
    </details>
  @endif
</section>
