@param String kind
@param int index = 0
<%-- The script fills it and shows it, if it has data. --%>
<figure class="card" data-chart="${kind}" data-index="${index}" hidden>
  <figcaption>
    <h3></h3>
    <button type="button" class="download">Save PNG</button>
    <p class="key"></p>
  </figcaption>
  <div class="plot" role="img"></div>
  <button type="button" class="every-row">Show every row</button>
</figure>
