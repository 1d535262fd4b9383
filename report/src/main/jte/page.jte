@import readbench.report.analysis.Gate
@import readbench.report.analysis.HostTable
@import readbench.report.analysis.Note
@import readbench.report.words.GateText
@import readbench.report.words.HostText
@import readbench.report.words.NoteText
@import readbench.report.words.Setup
@param Page page
<!doctype html>
<html lang="en" id="report">
<head>
  <meta charset="utf-8">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <meta http-equiv="Content-Security-Policy"
        content="default-src 'none'; script-src 'unsafe-inline' data:; style-src 'unsafe-inline'; img-src data:">
  <link rel="icon" href="data:,">
  <title>Readbench: ${page.title()}</title>
  <style>$unsafe{Assets.style()}</style>
</head>
<body>
<header class="masthead">
  <strong>Readbench</strong>
  <p class="muted">
    @for(HostPart host : page.hosts())
      <span>
        @if(page.acrossHosts())${host.label()}:@endif
        ${Setup.host(host.results().host())} · <a href="#setup-${host.index()}">${host.results().host().noise().isEmpty() ? "versions and method" : "versions, method and noise"}</a>
      </span>
    @endfor
  </p>
  <button type="button" id="theme" class="needs-script" aria-label="Switch between light and dark">Light / dark</button>
</header>
<main>
  <h1>${page.title()}</h1>
  @for(HostPart host : page.hosts())
    @if(host.analysis().notes().stream().anyMatch(Note::important))
      <ul class="caution">
        @for(Note note : host.analysis().notes().stream().filter(Note::important).toList())
          <li>@if(page.acrossHosts())${host.label()}: @endif@template.prose(NoteText.of(note))</li>
        @endfor
      </ul>
    @endif
    !{Gate.Decision gate = Gate.check(host.results()).orElse(null);}
      @if(gate != null)
      <div class="card gate">
        <h2 class="${gate.passed() ? "passed" : "failed"}">Regression gate@if(page.acrossHosts()) on ${host.label()}@endif</h2>
        @for(String line : GateText.lines(host.results()))
          <p>${line}</p>
        @endfor
      </div>
    @endif
    @template.claims(page, host)
    @endfor
    @for(HostTable table : page.shared())
      <p class="card lead" data-pages="${page.workloadIds(table)}">${HostText.ratios(table, page.hostNames())}</p>
    @endfor

    @if(!page.single())
      @template.controls(page)
    @endif
    @template.hosts(page)
    @for(HostPart host : page.hosts())
      @for(int at = 0; at < host.analysis().workloads().size(); at++)
        @template.answer(page, host, host.workloadId(at), host.analysis().workloads().get(at))
      @endfor
    @endfor
    @if(page.single())
      @template.controls(page)
    @endif

    @for(HostPart host : page.hosts())
      @template.overview(page, host)
      @for(int at = 0; at < host.analysis().workloads().size(); at++)
        @template.workload(page, host, host.workloadId(at), host.analysis().workloads().get(at))
      @endfor
      @template.setup(page, host)
    @endfor
</main>
<footer>
  <details>
    <summary>Charts are drawn by Apache ECharts, under the Apache License 2.0</summary>
    <pre tabindex="0">${Assets.chartLibraryLicence()}</pre>
  </details>
</footer>
<script type="application/json" id="data">$unsafe{PageData.json(page)}</script>
<script>$unsafe{Assets.chartLibrary()}</script>
<script type="importmap">$unsafe{Assets.importMap()}</script>
<script type="module">import "page/main.mjs";</script>
</body>
</html>
