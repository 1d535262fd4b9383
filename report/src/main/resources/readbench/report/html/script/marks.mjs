// One figure on a row of a chart, with its interval and its runs.
/** @import { Estimate } from "page/data.mjs" */
/** @import { Theme } from "page/theme.mjs" */
import { line } from "page/theme.mjs";

/**
 * @typedef {object} Mark
 * @property {Estimate} estimate
 * @property {number[]} runs
 * @property {string} colour
 * @property {number} shape an index into SHAPES
 */

/** Circle, diamond, square, and triangles up and down; then the same again, hollow. */
const SHAPES = [
  { glyphs: "●○", path: "M0 5a5 5 0 1 0 10 0a5 5 0 1 0 -10 0Z" },
  { glyphs: "◆◇", path: "M5 0L10 5L5 10L0 5Z" },
  { glyphs: "■□", path: "M0 0H10V10H0Z" },
  { glyphs: "▲△", path: "M5 0L10 10H0Z" },
  { glyphs: "▼▽", path: "M0 0H10L5 10Z" },
];

/** @param {number} shape */
export function glyph(shape) {
  return SHAPES[shape % SHAPES.length].glyphs[Math.floor(shape / SHAPES.length) % 2];
}

/**
 * A stem from the axis, a band for the interval, a dot for each run and a shape for the figure.
 * @param {Mark} mark
 * @param {(value: number) => number} x
 * @param {number} y
 * @param {boolean} bar whether the stem starts at zero, so that its length means something
 * @param {Theme} theme
 * @returns {object[]}
 */
export function drawMark({ estimate: { value, low, high }, runs, colour, shape }, x, y, bar, theme) {
  const size = shape % SHAPES.length === 1 ? 11 : 9;
  const hollow = Math.floor(shape / SHAPES.length) % 2 === 1;
  const stem = bar ? { lineWidth: 11, opacity: 0.16 } : { lineWidth: 1, opacity: 0.3 };
  return [
    line([x(0), y], [x(value), y], { stroke: colour, ...stem }),
    line([x(low ?? value), y], [x(high ?? value), y], { stroke: colour, lineWidth: 6, opacity: 0.55 }),
    {
      type: "path",
      shape: {
        pathData: SHAPES[shape % SHAPES.length].path,
        x: x(value) - size / 2,
        y: y - size / 2,
        width: size,
        height: size,
      },
      style: { fill: hollow ? theme.paper : colour, stroke: colour },
    },
    ...runs.map((run, at) => ({
      type: "circle",
      // Spread up and down, so that close runs do not hide each other.
      shape: { cx: x(run), cy: y + (runs.length > 1 ? (at / (runs.length - 1) - 0.5) * 11 : 0), r: 1.4 },
      style: { fill: theme.text, opacity: 0.75 },
    })),
  ];
}
