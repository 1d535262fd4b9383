// Curves in a panel for each runtime, each named at its end.
/** @import { Sheet } from "page/chart.mjs" */
/** @import { Case } from "page/data.mjs" */
/** @import { Theme } from "page/theme.mjs" */
import { labelStyle } from "page/axis.mjs";
import { FONT, LINE, line, spread, text, widest } from "page/theme.mjs";

/**
 * @typedef {object} Point
 * @property {number[]} value x and y
 * @property {string[]} tip
 * @property {boolean} [knee]
 * @property {boolean} [candidate] whether it may be the knee
 *
 * @typedef {object} Curve
 * @property {Case} of any of its cases
 * @property {string} label
 * @property {Point[]} points by rising x
 * @property {{step: number, label: string, cause: string}[]} [failures]
 */

const SYMBOLS = ["circle", "rect", "triangle"];
const DASHES = ["solid", [6, 3], [2, 2], [9, 3, 2, 3]];
const MARGIN = { top: 30, bottom: 48, left: 58 };

/**
 * @param {Curve[]} curves
 * @param {number} dimension 0 for x, 1 for y
 */
export function along(curves, dimension) {
  return curves.flatMap((curve) => curve.points.map((point) => point.value[dimension]));
}

/**
 * @param {Curve[]} curves
 * @param {object} xAxis
 * @param {(own: Curve[]) => {type: string}} yAxis for a panel's curves
 * @param {Sheet} sheet
 */
export function panels(curves, xAxis, yAxis, { width, theme }) {
  const planned = curves.toSorted((a, b) => a.of.index - b.of.index);
  const groups = [...Map.groupBy(planned, (curve) => curve.of.runtime)];
  const across = width >= 760 && groups.length > 1 ? 2 : 1;
  const cellWidth = width / across;
  const plotHeight = Math.max(groups.length > across ? 190 : 260, ...groups.map(([, own]) => own.length * LINE));
  const cellHeight = MARGIN.top + plotHeight + MARGIN.bottom;
  const names = Math.min(widest(curves.map((curve) => curve.label)) + 30, cellWidth * 0.55);
  const grids = groups.map((_, at) => ({
    left: (at % across) * cellWidth + MARGIN.left,
    top: Math.floor(at / across) * cellHeight + MARGIN.top,
    width: cellWidth - MARGIN.left - names,
    height: plotHeight,
  }));
  const named = { nameLocation: "middle", nameGap: 26, nameTextStyle: labelStyle(theme) };
  const option = {
    grid: grids,
    title: groups.map(([runtime], at) => ({
      text: runtime,
      left: grids[at].left - 5,
      top: grids[at].top - MARGIN.top,
      textStyle: { color: theme.text, fontFamily: FONT, fontSize: 13, width: grids[at].width, overflow: "truncate" },
    })),
    xAxis: groups.map((_, gridIndex) => ({ ...xAxis, ...named, gridIndex })),
    yAxis: groups.map(([, own], gridIndex) => ({ ...yAxis(own), gridIndex })),
    series: groups.flatMap(([, own], at) =>
      [
        ...own.flatMap((curve, order) => curveSeries(curve, order, theme)),
        endLabels(own, grids[at], names - 18, theme),
        failureMarks(own, grids[at].top, theme),
      ].map((series) => ({ ...series, xAxisIndex: at, yAxisIndex: at })),
    ),
  };
  return { option, height: Math.ceil(groups.length / across) * cellHeight };
}

/**
 * A runtime keeps its colour, so its curves differ by symbol and dash.
 * @param {Curve} curve
 * @param {number} order
 * @param {Theme} theme
 */
function curveSeries({ of, points }, order, theme) {
  const colour = theme.runtimes[of.colour];
  const knee = {
    symbol: "circle",
    symbolSize: 11,
    itemStyle: { color: theme.paper, borderColor: theme.text, borderWidth: 2 },
  };
  const stretch = {
    type: "line",
    silent: true,
    symbol: "none",
    lineStyle: { color: colour, width: 10, opacity: 0.25, cap: "round" },
    data: points
      .slice(
        points.findIndex((point) => point.candidate),
        points.findLastIndex((point) => point.candidate) + 1,
      )
      .map((point) => point.value),
  };
  const curve = {
    type: "line",
    color: colour,
    symbol: of.tuned ? "diamond" : SYMBOLS[order % SYMBOLS.length],
    symbolSize: (of.tuned ? 1.4 : 1) * (points.length > 12 ? 3.5 : 6),
    showAllSymbol: true,
    lineStyle: { width: 1.5, type: DASHES[order % DASHES.length] },
    emphasis: { focus: "series" },
    data: points.map((point) => ({ ...point, ...(point.knee && knee) })),
  };
  return stretch.data.length > 1 ? [stretch, curve] : [curve];
}

/**
 * A cross above the panel at each step that failed.
 * @param {Curve[]} curves
 * @param {number} top
 * @param {Theme} theme
 */
function failureMarks(curves, top, theme) {
  const y = curves[0].points[0].value[1];
  const bySteps = [
    ...Map.groupBy(
      curves.flatMap((curve) => curve.failures ?? []),
      ({ step }) => step,
    ),
  ];
  /** @param {{dataIndex: number}} item @param {{coord(point: number[]): number[]}} api */
  const renderItem = ({ dataIndex }, api) =>
    text("✕", api.coord([bySteps[dataIndex][0], y])[0], top + 4, theme.bad, { align: "center", bold: true });
  const data = bySteps.map(([step, failed]) => ({
    value: [step, y],
    tip: ["Failed", ...failed.map(({ label, cause }) => `${label}: ${cause}`)],
  }));
  return { type: "custom", clip: false, renderItem, data };
}

/**
 * Names to the right of a panel, moved apart where curves end close together.
 * @param {Curve[]} curves
 * @param {{left: number, top: number, width: number, height: number}} grid
 * @param {number} width
 * @param {Theme} theme
 */
function endLabels(curves, grid, width, theme) {
  const x = grid.left + grid.width + 16;
  /** @param {unknown} _ @param {{coord(point: number[]): number[]}} api */
  const renderItem = (_, api) => {
    const ends = curves.map(({ label, points }) => ({ label, at: api.coord(points[points.length - 1].value) }));
    const children = spread(ends, grid.top + grid.height - 4).flatMap(({ label, at, y }) => [
      line([at[0] + 4, at[1]], [x - 2, y], { stroke: theme.muted, opacity: 0.35 }),
      text(label, x, y, theme.text, { width }),
    ]);
    return { type: "group", children };
  };
  return { type: "custom", silent: true, clip: false, renderItem, data: [curves[0].points[0].value] };
}
