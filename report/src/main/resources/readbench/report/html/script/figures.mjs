// Draws the chart that each <figure data-chart> names.
/** @import { Kind } from "page/chart.mjs" */
/** @import { View } from "page/view.mjs" */
import { fullOption } from "page/chart.mjs";
import { claims } from "page/claims.mjs";
import { follow, pick } from "page/controls.mjs";
import { all, one } from "page/dom.mjs";
import { download, IMAGE_WIDTH } from "page/download.mjs";
import { grid } from "page/grid.mjs";
import { hosts } from "page/hosts.mjs";
import { ranking } from "page/ranking.mjs";
import { concurrency, series } from "page/sweeps.mjs";
import { currentTheme } from "page/theme.mjs";
import { tradeoff } from "page/tradeoff.mjs";
import { filterName } from "page/view.mjs";
import { warmup } from "page/warmup.mjs";

/** @type {Record<string, Kind>} */
const KINDS = { ranking, concurrency, series, grid, tradeoff, warmup, claims, hosts };

/** @param {View} view */
export function drawFigures(view) {
  const theme = currentTheme();
  // Which figures are shown decides how wide each is, so that comes first.
  for (const figure of all("figure[data-chart]")) {
    const { chart: kind = "", index } = figure.dataset;
    echarts.getInstanceByDom(one(".plot", figure))?.dispose();
    figure.hidden =
      !!figure.parentElement?.closest("[hidden]") || !KINDS[kind](view, { width: IMAGE_WIDTH, theme }, Number(index));
  }
  for (const figure of all("figure[data-chart]:not([hidden])")) {
    const plot = one(".plot", figure);
    const { chart: kind = "", index } = figure.dataset;
    const layOut = (/** @type {number} */ width) => KINDS[kind](view, { width, theme }, Number(index));
    const width = plot.clientWidth;
    const chart = layOut(width);
    if (!chart) continue;
    one("h3", figure).textContent = chart.title;
    one(".key", figure).textContent = chart.key;
    one(".every-row", figure).hidden = !chart.hiddenRows;
    one(".download", figure).onclick = () => {
      const { host, workload } = view;
      const about = (/** @type {number} */ index) => !host.cases[index] || view.shows(host.cases[index]);
      const warnings = workload.warnings.filter(({ cases }) => cases.length === 0 || cases.some(about));
      const filter = filterName(view);
      const notes = chart.credits ?? [...warnings.map(({ text }) => text), ...host.credits];
      const only = filter && kind !== "claims" && !chart.key.includes(filter) ? [`Showing only ${filter}.`] : [];
      const name = ["readbench", host.label, workload.name, filter, chart.title].join(" ").toLowerCase();
      download(layOut(IMAGE_WIDTH) ?? chart, [...only, ...notes], theme, name);
    };
    plot.ariaLabel = `${chart.title}. The tables hold the same figures.`;
    plot.style.height = `${chart.height}px`;
    const drawn = echarts.init(plot, undefined, { renderer: "svg", width, height: chart.height });
    drawn.setOption(fullOption(chart, theme));
    drawn.on("click", (event) => {
      const item = /** @type {{pick?: number, address?: string}} */ (event.data);
      // ECharts is still handling the click, so it cannot be redrawn yet.
      if (item.pick !== undefined) setTimeout(pick, 0, item.pick);
      if (item.address) setTimeout(follow, 0, item.address);
    });
    // Lets the print style scale it to the paper.
    one("svg", plot).setAttribute("viewBox", `0 0 ${width} ${chart.height}`);
  }
}
