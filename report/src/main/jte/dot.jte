@param Page page
@param String runtime
<span class="dot" style="--colour: var(--runtime-${page.palette().colour(runtime)})"></span>