// Runtimes against styles, shaded by how far each is from the best.
/** @import { Kind } from "page/chart.mjs" */
/** @import { Case } from "page/data.mjs" */
import { caseTip } from "page/chart.mjs";
import { data } from "page/data.mjs";
import { LINE, text, widest } from "page/theme.mjs";
import { bestOfEachStyle } from "page/view.mjs";

const HEADER = 28;
const ROW = 38;

/** @type {Kind} */
export function grid(view, { width, theme }) {
  const { metric } = view;
  const cases = bestOfEachStyle(view).toSorted((a, b) => Number(a.tuned) - Number(b.tuned) || a.index - b.index);
  if (cases.length < 3) {
    return undefined;
  }
  const runtimes = [...new Set(cases.map((one) => one.runtime))];
  const styles = [...new Set(cases.map((one) => one.style))];
  const beside = widest(styles) + 12;
  const limitOf = (/** @type {Case} */ one) => one.name.slice(one.style.length + " (".length, -1);
  const figures = cases.flatMap((one) => [one.figures[metric].text, limitOf(one)]);
  // On a narrow screen a style's name takes a line of its own, and leaves the width to the figures.
  const above = beside + runtimes.length * (widest([...figures, ...runtimes], true) + 12) > width ? LINE + 4 : 0;
  const left = above ? 0 : beside;
  const cell = Math.min((width - left) / runtimes.length, 160);
  const logs = cases.map((one) => Math.log1p(one.figures[metric].centre.value));
  const [least, most] = [Math.min(...logs), Math.max(...logs)];
  const top = (/** @type {string} */ style) =>
    HEADER +
    above +
    styles.indexOf(style) * (ROW + above) +
    (cases.some((one) => one.style === style && one.tuned) ? 8 : 0);

  const renderItem = (/** @type {{dataIndex: number}} */ { dataIndex }) => {
    const one = cases[dataIndex];
    const [x, y] = [left + runtimes.indexOf(one.runtime) * cell, top(one.style)];
    const centred = { align: "center", width: cell - 4 };
    const opacity = 0.55 - 0.5 * ((logs[dataIndex] - least) / (most - least || 1));
    const limit = limitOf(one);
    /** @type {object[]} */
    const children = [
      {
        type: "rect",
        shape: { x: x + 1, y: y + 1, width: cell - 2, height: ROW - 2, r: 3 },
        style: { fill: theme.accent, opacity: opacity * 0.8 },
      },
      text(one.figures[metric].text, x + cell / 2, y + (limit ? 12 : ROW / 2), theme.text, { ...centred, bold: true }),
      text(limit, x + cell / 2, y + 27, theme.text, centred),
    ];
    if (one === cases.find((other) => other.style === one.style)) {
      children.push(text(one.style, 0, above ? y - LINE / 2 : y + ROW / 2, theme.text, { width }));
    }
    if (one === cases.find((other) => other.runtime === one.runtime)) {
      children.push(text(one.runtime, x + cell / 2, 10, theme.text, { ...centred, bold: true }));
      children.push({
        type: "rect",
        shape: { x: x + 1, y: 21, width: cell - 2, height: 3 },
        style: { fill: theme.runtimes[one.colour] },
      });
    }
    return { type: "group", children };
  };

  const items = cases.map((one) => ({ value: one.index, tip: caseTip(one, metric), pick: one.index }));
  return {
    title: `${data.metrics[metric].title} by runtime and style`,
    key: "Each style at its best concurrency. A stronger shade is better.",
    subject: view.workload.sentence,
    height: top(styles[styles.length - 1]) + ROW + 2,
    option: { series: { type: "custom", coordinateSystem: "none", renderItem, data: items } },
  };
}
