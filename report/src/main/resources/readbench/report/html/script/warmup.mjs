// How pass times fell while a process warmed up.
/** @import { Kind } from "page/chart.mjs" */
import { scaleNote, valueAxis } from "page/axis.mjs";
import { amount } from "page/format.mjs";
import { along, panels } from "page/panels.mjs";
import { bestOfEachStyle } from "page/view.mjs";

/** @type {Kind} */
export function warmup(view, sheet) {
  const curves = [...new Set([...bestOfEachStyle(view), ...(view.picked ? [view.picked] : [])])]
    .filter((one) => one.warmup.length > 1)
    .map((one) => ({
      of: one,
      label: one === view.picked ? one.name : one.style,
      points: one.warmup.map(({ pass, ns }) => ({
        value: [pass, ns],
        tip: [one.label, `${pass === 1 ? "First pass" : `By pass ${pass}`}: ${amount("steady", ns)}`],
      })),
    }));
  if (curves.length === 0) {
    return undefined;
  }
  const xAxis = { ...valueAxis("count", along(curves, 0), "log", sheet.theme), name: "Passes so far" };
  const yAxis = valueAxis("steady", along(curves, 1), view.scale, sheet.theme);
  return {
    title: "Warm-up: time per pass",
    key: `Each style at its best concurrency, in its first run. Steady passes began where a curve ends.${scaleNote(yAxis)}`,
    subject: view.workload.sentence,
    ...panels(curves, xAxis, () => yAxis, sheet),
  };
}
