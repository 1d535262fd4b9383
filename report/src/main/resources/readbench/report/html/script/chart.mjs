// What every kind of chart takes and gives.
/** @import { Case } from "page/data.mjs" */
/** @import { Theme } from "page/theme.mjs" */
/** @import { View } from "page/view.mjs" */
import { data } from "page/data.mjs";
import { tip } from "page/dom.mjs";
import { FONT } from "page/theme.mjs";

/**
 * @typedef {object} Sheet What a chart is drawn on.
 * @property {number} width
 * @property {Theme} theme
 *
 * @typedef {object} Chart
 * @property {string} title
 * @property {string} key how to read it
 * @property {string} subject what was measured
 * @property {string[]} [credits] where, when that is more than the view's host
 * @property {number} [hiddenRows]
 * @property {number} height
 * @property {object} option for ECharts; a data item may have a `tip` (lines of text) and a `pick` (a case's index)
 *   or an `address`
 *
 * @typedef {(view: View, sheet: Sheet, index: number) => Chart | undefined} Kind Gives nothing when it has no data.
 */

/**
 * @param {Chart} chart
 * @param {Theme} theme
 */
export function fullOption(chart, theme) {
  const tooltip = {
    confine: true,
    transitionDuration: 0,
    backgroundColor: theme.paper,
    borderColor: theme.rule,
    formatter: (/** @type {{data: {tip?: string[]}}} */ item) => (item.data.tip ? tip(item.data.tip) : ""),
  };
  const option = { animation: false, textStyle: { fontFamily: FONT }, tooltip, ...chart.option };
  return /** @type {echarts.EChartsCoreOption} */ (option);
}

/**
 * @param {Case} one
 * @param {string} metric
 */
export function caseTip(one, metric) {
  const figure = one.figures[metric];
  return [
    one.label,
    `${data.metrics[metric].title}: ${figure.text}`,
    figure.interval && `95% interval: ${figure.interval}`,
    `${figure.runs.length} ${figure.runs.length === 1 ? "run" : "runs"}`,
  ];
}
