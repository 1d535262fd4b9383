// The main chart: every case, best first.
/** @import { Kind } from "page/chart.mjs" */
import { scaleNote, valueAxis } from "page/axis.mjs";
import { caseTip } from "page/chart.mjs";
import { data } from "page/data.mjs";
import { extent, forest } from "page/forest.mjs";
import { judging } from "page/judge.mjs";
import { ranked } from "page/view.mjs";

const FIRST_ROWS = 60;
const NARROW = 560;

/** @type {Kind} */
export function ranking(view, sheet) {
  const { metric, picked, subject } = view;
  const cases = ranked(view);
  if (cases.length === 0) {
    return undefined;
  }
  const { header, caption, of } = judging(view);
  const grouped = cases.some((one) => one.tuned);
  const narrow = sheet.width < NARROW;
  const drawn = cases.filter(
    (one, at) => view.everyRow || at < FIRST_ROWS || one.tuned || one === picked || one === subject,
  );
  const rows = drawn.map((one) => {
    const { centre, runs, text } = one.figures[metric];
    const { against, ratio, verdict } = of(one);
    const judged = (narrow ? [ratio.split(" ")[0], verdict] : [ratio, verdict]).map((words) => ({
      words,
      colour: sheet.theme.muted,
    }));
    return {
      label: one.label,
      group: grouped ? (one.tuned ? "Tuned: what the machine can do" : "Ordinary code") : "",
      marks: [{ estimate: centre, runs, colour: sheet.theme.runtimes[one.colour], shape: one.tuned ? 1 : 0 }],
      columns: [{ words: text }, ...judged],
      tip: [...caseTip(one, metric), ratio && `Against ${view.host.cases[against].label}: ${ratio}, ${verdict}`],
      shaded: one.tuned,
      strong: one === picked || one === subject,
      pick: one.index,
    };
  });
  const headers = [data.metrics[metric].bytes ? "memory" : "time", header, "verdict"];
  const axis = valueAxis(metric, extent(rows), view.scale, sheet.theme, narrow ? 4 : 6);
  const hiddenRows = cases.length - rows.length;
  return {
    title: `${data.metrics[metric].title}, best first${hiddenRows ? ` (${rows.length} of ${cases.length})` : ""}`,
    key: `${data.metrics[metric].meaning} ${caption} Bands are 95% intervals, and dots are runs.${scaleNote(axis)}`,
    subject: view.workload.sentence,
    hiddenRows,
    ...forest(rows, headers, axis, sheet),
  };
}
