@param Page page

<form id="controls" class="needs-script" autocomplete="off" aria-label="View" hidden="${page.single() && page.metrics().isEmpty()}">
  <select name="host" aria-label="Host" hidden="${!page.acrossHosts()}"></select>
  <select name="workload" aria-label="Workload"></select>
  <select name="metric" aria-label="Metric"></select>
  <fieldset aria-label="Runtimes" hidden="${page.runtimes().size() < 2}">
    @for(String runtime : page.runtimes())
      <label><input type="checkbox" name="runtime" value="${runtime}">@template.dot(page, runtime)${runtime}</label>
    @endfor
  </fieldset>
  <select name="style" aria-label="Style">
    <option value="">All styles</option>
    @for(String style : page.styles())
      <option value="${style}">${style}</option>
    @endfor
  </select>
  <select name="scale" aria-label="Scale">
    <option value="">Auto scale</option>
    <option value="linear">Linear</option>
    <option value="log">Log</option>
  </select>
  <button type="button" class="reset">Reset</button>
</form>
