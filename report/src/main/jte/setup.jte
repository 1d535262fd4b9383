@import readbench.report.words.Command
@import readbench.report.words.Setup
@import readbench.report.model.Operation
@import readbench.report.model.RuntimeInfo
@import readbench.report.model.Style
@param Page page
@param HostPart host
<section id="setup-${host.index()}" data-pages="${host.workloadIds()}">
  <h2>How this was measured@if(page.acrossHosts()) on ${host.label()}@endif</h2>
  <div class="across">
    <div class="card">
      <h3>Method</h3>
      <ul>
        @for(String sentence : Setup.method(host.results()))
          <li>${sentence}</li>
        @endfor
        <li>Styles are written as a good programmer would write them. Only the tuned ones use direct system calls and reused buffers, and are never recommended.</li>
      </ul>
    </div>
    <div class="card">
      <h3>Host</h3>
      @template.facts(Facts.of(host.results()))
      @for(String noise : host.results().host().noise())
        <p class="caution">@template.prose(noise)</p>
      @endfor
      <h3>Run it again</h3>
      <pre class="command">${Command.rerun(host.results())}</pre>
    </div>
  </div>
  <div class="across">
    @for(RuntimeInfo runtime : host.results().runtimes())
      <div class="card">
        <h3>@template.dot(page, runtime.name())${runtime.name()}</h3>
        @template.facts(Facts.of(runtime))
        @for(Style style : host.stylesOf(runtime))
          <details>
            <summary>${style.name()}: <code>${style.api()}</code></summary>
            @if(style.code() != null)
              <p>Your own code, with the SHA-256 <code>${style.code().sha256()}</code></p>
            @else
              @for(Operation op : host.operationsOf(runtime, style))
                <div id="${host.sourceId(runtime, style, op)}"><pre tabindex="0">@template.source(style.template(op).orElse(style.source()))</pre></div>
              @endfor
            @endif
          </details>
        @endfor
      </div>
    @endfor
  </div>
</section>
