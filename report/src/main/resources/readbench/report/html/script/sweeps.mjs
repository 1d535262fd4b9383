// A metric against concurrency, the number of files or their size.
/** @import { Kind, Sheet } from "page/chart.mjs" */
/** @import { Sweep } from "page/data.mjs" */
/** @import { Curve } from "page/panels.mjs" */
/** @import { View } from "page/view.mjs" */
import { labelStyle, scaleNote, valueAxis } from "page/axis.mjs";
import { caseTip } from "page/chart.mjs";
import { data } from "page/data.mjs";
import { amount } from "page/format.mjs";
import { along, panels } from "page/panels.mjs";

/** @type {Kind} */
export function concurrency(view, sheet) {
  return sweepChart(view.workload.concurrency, view, sheet);
}

/** @type {Kind} */
export function series(view, sheet, index) {
  return sweepChart(view.host.series[index], view, sheet);
}

/**
 * @param {Sweep} sweep
 * @param {View} view
 * @param {Sheet} sheet
 */
function sweepChart(sweep, view, sheet) {
  const { cases } = view.host;
  const measured = sweep.curves.some((curve) => curve.points.some(([, at]) => cases[at].figures[view.metric]));
  const metric = measured ? view.metric : sweep.metric;
  const per = data.metrics[metric].rate ? sweep.per : "";
  const curves = sweep.curves.flatMap((curve) => {
    const points = curve.points.flatMap(([step, at]) => {
      const { label, divisor } = sweep.steps[step];
      if (!cases[at].figures[metric] || !view.shows(cases[at]) || (per && divisor === 0)) {
        return [];
      }
      const knee = at === curve.knee && metric === sweep.metric;
      const value = [step, cases[at].figures[metric].centre.value / (per ? divisor : 1)];
      return {
        value,
        knee,
        candidate: curve.candidates.length > 1 && curve.candidates.includes(at) && metric === sweep.metric,
        tip: [
          ...(per ? [cases[at].label, `${amount(metric, value[1])} per ${per}`] : caseTip(cases[at], metric)),
          `${sweep.axis}: ${label}`,
          knee ? "The knee" : "",
        ],
      };
    });
    return points.length ? { of: cases[curve.points[0][1]], label: curve.label, points, failures: curve.failures } : [];
  });
  if (curves.length === 0) {
    return undefined;
  }
  // Concurrency is chosen within a runtime, so there each panel's own shape matters more than a common scale.
  const yAxis = (/** @type {Curve[]} */ own) =>
    valueAxis(metric, along(sweep.per ? curves : own, 1), view.scale, sheet.theme);
  const xAxis = {
    type: "category",
    name: sweep.axis,
    data: sweep.steps.map((step) => step.label),
    axisTick: { alignWithLabel: true },
    axisLine: { onZero: false, lineStyle: { color: sheet.theme.rule } },
    axisLabel: { ...labelStyle(sheet.theme), showMaxLabel: true },
  };
  const drawn = panels(curves, xAxis, yAxis, sheet);
  const points = curves.flatMap((curve) => curve.points);
  return {
    title: `${data.metrics[metric].title}${per && ` per ${per}`}, by ${sweep.axis.toLowerCase()}`,
    key: [
      sweep.per ? "Lower is better." : "Lower is better; each panel has its own axis.",
      points.some((point) => point.knee) ? " A ring marks the knee, past which there is little to gain." : "",
      points.some((point) => point.candidate)
        ? " Where the runs cannot place the knee, it lies in the thick stretch."
        : "",
      curves.some((curve) => curve.failures.length) ? " A cross is a limit that failed." : "",
      scaleNote(...drawn.option.yAxis),
    ].join(""),
    subject: sweep.title,
    ...drawn,
  };
}
