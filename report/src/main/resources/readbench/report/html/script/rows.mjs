// Where the rows of a forest chart go, and where their text breaks.
/** @import { Mark } from "page/marks.mjs" */
import { LINE, widest, wrap } from "page/theme.mjs";

/**
 * @typedef {object} Row
 * @property {string} label
 * @property {string} group rows of one group follow each other, under its name
 * @property {Mark[]} marks
 * @property {{words: string, colour?: string}[]} columns
 * @property {string[]} tip
 * @property {boolean} [shaded]
 * @property {boolean} [strong]
 * @property {number} [pick] the case that a click picks
 * @property {string} [address] the view that a click opens
 */

export const AXIS = 24;
export const LANE = 11;
export const EDGE = 6;
const GAP = 16;
const LEAST_PLOT = 260;

/**
 * @param {Row[]} rows
 * @param {string[]} headers
 * @param {number} width
 */
export function layOutRows(rows, headers, width) {
  const wanted = headers.map((header, at) => widest([header, ...rows.map((row) => row.columns[at].words)], true) + GAP);
  const columnsWidth = wanted.reduce((sum, one) => sum + one, 0);
  // On a phone, the last column may need a line of its own.
  const spill = Number(columnsWidth > width && wanted.length > 1);
  const spilt = spill * wanted[wanted.length - 1];
  const squeeze = Math.min(1, width / (columnsWidth - spilt));
  let right = width - (columnsWidth - spilt) * squeeze - EDGE;
  const columns = wanted.map((one, at) => {
    if (spill && at === wanted.length - 1) return { right, width: right, drop: LINE };
    right += one * squeeze;
    return { right, width: one * squeeze, drop: 0 };
  });

  const labels = rows.map((row) => row.label);
  const longest = widest(labels, true) + EDGE;
  const left = Math.min(longest + GAP, width * 0.34);
  // With no room for all three side by side, each row's text goes above its marks.
  const stacked = width - left - columnsWidth < LEAST_PLOT;
  const labelWidth = stacked ? width - 2 * EDGE : left - GAP;
  const ownLine = stacked && longest + columnsWidth > width;

  let bottom = AXIS + (stacked ? (1 + spill) * LINE + EDGE : 0);
  const placed = rows.map((row, at) => {
    const heading = row.group && row.group !== rows[at - 1]?.group ? wrap(row.group, width - 2 * EDGE, true) : [];
    const lines = wrap(row.label, labelWidth - (stacked ? EDGE : 0), row.strong);
    const words = (lines.length + Number(ownLine) + spill) * LINE;
    const lanes = row.marks.length * LANE;
    const top = bottom + (heading.length ? heading.length * LINE + 11 : 0);
    const height = stacked ? words + lanes + 2 * EDGE : Math.max(words, lanes) + EDGE;
    const middle = top + height / 2;
    const firstLine = stacked ? top + 11 : middle - (words - LINE) / 2;
    const columnsLine = stacked ? firstLine + words - (1 + spill) * LINE : middle;
    const firstLane = stacked ? columnsLine + (1 + spill) * LINE : middle - (lanes - LANE) / 2;
    bottom = top + height;
    return { ...row, heading, lines, top, height, firstLine, columnsLine, firstLane };
  });
  const margins = stacked ? { left: 20, right: 24 } : { left, right: columnsWidth + GAP };
  return { placed, columns, labelWidth, margins, stacked, height: bottom + AXIS + 4 };
}
