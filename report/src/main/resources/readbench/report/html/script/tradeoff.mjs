// Time against peak memory.
/** @import { Kind } from "page/chart.mjs" */
/** @import { Case } from "page/data.mjs" */
import { labelStyle, scaleNote, valueAxis } from "page/axis.mjs";
import { caseTip } from "page/chart.mjs";
import { data } from "page/data.mjs";
import { line, spread, text, widest } from "page/theme.mjs";
import { ranked } from "page/view.mjs";

const HEIGHT = 380;
const GRID = { left: 58, right: 30, top: 32, bottom: 24 };

/** @type {Kind} */
export function tradeoff(view, { width, theme }) {
  const metric = [view.metric, view.workload.metric].find((key) => !data.metrics[key].bytes) ?? "one-shot";
  const cases = ranked({ ...view, metric });
  if (cases.length < 2) {
    return undefined;
  }
  const point = (/** @type {Case} */ one) => [one.figures.memory.centre.value, one.figures[metric].centre.value];
  const [memories, times] = [0, 1].map((dimension) => cases.map((one) => point(one)[dimension]));
  const xAxis = valueAxis("memory", memories, view.scale, theme, 3);
  const yAxis = valueAxis(metric, times, view.scale, theme);
  const runtimes = [...Map.groupBy(cases, (one) => one.runtime)];
  const named = runtimes.flatMap(([, own]) => own.find((one) => !one.tuned) ?? []);

  const dots = runtimes.map(([name, own]) => ({
    type: "scatter",
    name,
    color: theme.runtimes[own[0].colour],
    data: own.map((one) => ({
      value: point(one),
      symbol: one.tuned ? "diamond" : "circle",
      symbolSize: one.tuned || named.includes(one) ? 12 : 8,
      itemStyle: one === view.picked ? { borderColor: theme.text, borderWidth: 2 } : {},
      tip: [...caseTip(one, metric), `${data.metrics.memory.title}: ${one.figures.memory.text}`],
      pick: one.index,
    })),
  }));

  /** @param {unknown} _ @param {{coord(point: number[]): number[]}} api */
  const renderItem = (_, api) => {
    const wanted = named.map((one) => ({ label: `${one.runtime} ${one.style}`, at: api.coord(point(one)) }));
    const children = spread(wanted, HEIGHT - GRID.bottom - 8).flatMap(({ label, at: [x, from], y }) => {
      const side = x + 32 + widest([label]) < width || x < width / 2 ? 1 : -1;
      const how = side > 0 ? { width: width - x - 16 } : { align: "right", width: x - GRID.left - 16 };
      return [
        line([x + 6 * side, from], [x + 14 * side, y], { stroke: theme.muted }),
        text(label, x + 16 * side, y, theme.text, { ...how, halo: theme.paper }),
      ];
    });
    return { type: "group", children };
  };
  const names = { type: "custom", silent: true, clip: false, z: 3, renderItem, data: [point(cases[0])] };

  const textStyle = { ...labelStyle(theme), color: theme.text };
  const legend = { type: "scroll", top: 0, selectedMode: false, icon: "circle", textStyle, pageTextStyle: textStyle };
  return {
    title: `${data.metrics[metric].title} against peak memory`,
    key: `Lower left is better. Each runtime's best untuned time is named${cases.some((one) => one.tuned) ? "; diamonds are tuned" : ""}.${scaleNote(xAxis, yAxis)}`,
    subject: view.workload.sentence,
    height: HEIGHT,
    option: { legend, grid: GRID, xAxis, yAxis, series: [...dots, names] },
  };
}
