// Rows of marks with intervals on one axis: a label to the left of each, and columns of text to the right.
/** @import { Sheet } from "page/chart.mjs" */
/** @import { Row } from "page/rows.mjs" */

import { drawMark } from "page/marks.mjs";
import { AXIS, EDGE, LANE, layOutRows } from "page/rows.mjs";
import { LINE, line, text } from "page/theme.mjs";

/**
 * The values that an axis must hold. Intervals are left out, since a very wide one would squeeze all else.
 * @param {Row[]} rows
 */
export function extent(rows) {
  return rows.flatMap((row) => row.marks.flatMap((mark) => [mark.estimate.value, ...mark.runs]));
}

/**
 * @param {Row[]} rows
 * @param {string[]} headers of the columns
 * @param {{type: string, min: number, max: number, splitLine: {lineStyle: object}}} axis
 * @param {Sheet} sheet
 * @param {number} [reference] a value to draw a line at
 */
export function forest(rows, headers, axis, { width, theme }, reference) {
  const { placed, columns, labelWidth, margins, stacked, height } = layOutRows(rows, headers, width);
  /** @param {string} words @param {number} at @param {number} y @param {string} colour @param {boolean} [bold] */
  const cell = (words, at, y, colour, bold) =>
    text(words, columns[at].right, y + columns[at].drop, colour, { align: "right", bold, width: columns[at].width });

  /** @param {{dataIndex: number}} item @param {{coord(point: number[]): number[]}} api */
  const renderItem = ({ dataIndex }, api) => {
    const row = placed[dataIndex];
    const { top, strong: bold } = row;
    const x = (/** @type {number} */ value) => api.coord([Math.min(Math.max(value, axis.min), axis.max), 0])[0];
    const bars = axis.type !== "log" && row.marks.length === 1;
    const heading = { bold: true, width: width - 2 * EDGE };
    /** @type {object[]} */
    const children = [
      // Even when it is transparent, this receives pointer events for the whole row.
      {
        type: "rect",
        shape: { x: 0, y: top, width, height: row.height },
        style: { fill: bold ? theme.accent : theme.muted, opacity: bold ? 0.16 : row.shaded ? 0.1 : 0 },
      },
      ...row.heading.map((words, at) =>
        text(words, EDGE, top - (row.heading.length - at) * LINE + 5, theme.muted, heading),
      ),
      ...row.lines.map((words, at) =>
        text(words, EDGE, row.firstLine + at * LINE, theme.text, { bold, width: labelWidth }),
      ),
      ...row.columns.map(({ words, colour }, at) => cell(words, at, row.columnsLine, colour ?? theme.text, bold)),
      ...row.marks.flatMap((mark, at) => drawMark(mark, x, row.firstLane + at * LANE, bars, theme)),
    ];
    if (reference !== undefined) {
      const from = stacked ? row.firstLane - LANE / 2 : top;
      children.push(line([x(reference), from], [x(reference), top + row.height], { stroke: theme.muted }));
    }
    if (dataIndex === 0) {
      children.push(...headers.map((words, at) => cell(words, at, stacked ? AXIS + 9 : AXIS / 2, theme.muted, true)));
    }
    return { type: "group", children };
  };

  const option = {
    grid: { ...margins, top: AXIS, bottom: AXIS },
    xAxis: [
      {
        ...axis,
        position: "top",
        splitLine: { lineStyle: { ...axis.splitLine.lineStyle, opacity: stacked ? 0.4 : 1 } },
      },
      { ...axis, position: "bottom", splitLine: { show: false } },
    ],
    yAxis: { show: false, type: "value" },
    series: {
      type: "custom",
      clip: false,
      progressive: 0,
      renderItem,
      data: rows.map((row) => ({ value: [axis.max, 0], tip: row.tip, pick: row.pick, address: row.address })),
    },
  };
  return { option, height };
}
