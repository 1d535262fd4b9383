// What each shown case is compared with, and the outcome.
/** @import { Case, Judged } from "page/data.mjs" */
/** @import { View } from "page/view.mjs" */
import { data } from "page/data.mjs";
import { amount, number } from "page/format.mjs";
import { logRatio } from "page/pair.mjs";
import { filterName, measured, ranked } from "page/view.mjs";

/** Two wild runs must not overflow an interval. */
const WIDEST = 300;

/**
 * @typedef {object} Judging
 * @property {string} header of a column of ratios
 * @property {string} caption names the reference and the filter
 * @property {(one: Case) => Judged} of
 */

/**
 * Java has judged all cases together, and each runtime's by themselves. Any other view is the reader's own choice.
 * @param {View} view
 * @returns {Judging}
 */
export function judging(view) {
  const { host, workload, metric, picked } = view;
  const shown = ranked(view);
  const only = filterName(view) && `Showing only ${filterName(view)}. `;
  if (host.baseline && !picked) {
    return {
      header: `÷ ${host.baseline}`,
      caption: `${only}Ratios are against ${host.reference}.`,
      of: (one) => one.figures[metric].overall,
    };
  }
  const all = measured(host, workload, metric);
  const wholeRuntime =
    shown.length === all.filter((one) => one.runtime === shown[0]?.runtime).length &&
    shown.every((one) => one.runtime === shown[0].runtime);
  const untuned = shown.filter((one) => !one.tuned || shown[0].tuned);
  const reference =
    picked ?? untuned.find(({ figures }) => figures[metric].settled && figures[metric].log.length) ?? shown[0];
  const best = `the best case shown${untuned.length < shown.length ? " that is not tuned" : ""}`;
  const caption = `${only}Ratios are against ${reference?.label}${picked ? "" : `, ${best}`}.`;
  if (!picked && (shown.length === all.length || wholeRuntime)) {
    const of = (/** @type {Case} */ { figures }) =>
      (shown.length < all.length && figures[metric].within) || figures[metric].overall;
    return { header: "÷ best", caption, of };
  }
  return {
    header: picked ? "÷ picked" : "÷ best",
    caption: `${caption} Their intervals allow for picking any pair.`,
    of: (one) => judgePair(view, one, reference),
  };
}

/**
 * @param {View} view
 * @param {Case} one
 * @param {Case} reference
 * @returns {Judged}
 */
export function judgePair({ host, workload, metric }, one, reference) {
  const [a, b] = [one.figures[metric], reference.figures[metric]];
  if (one === reference || !a.log.length || !b.log.length) {
    return { against: -1, ratio: "", difference: "", verdict: one === reference ? "reference" : "too small" };
  }
  const [mean, variance, freedom] = logRatio(a, b, host.cases[workload.links[metric]]?.figures[metric]);
  const errors = workload.reach[one.runtime === reference.runtime ? one.runtime : ""];
  const reach = Math.min(errors[Math.min(Math.floor(freedom + 1e-6), errors.length) - 1] * Math.sqrt(variance), WIDEST);
  const [low, high] = [mean - reach, mean + reach];
  const { less, more } = data.metrics[metric];
  const same = Math.max(-low, high) < Math.log1p(host.margin);
  const tested = same ? "same" : low > 0 ? more : high < 0 ? less : "undecided";
  const gap = a.centre.value - b.centre.value;
  return {
    against: reference.index,
    ratio: `${number(Math.exp(mean))}×${freedom ? ` (${number(Math.exp(low))}–${number(Math.exp(high))})` : ""}`,
    difference: (gap < 0 ? "-" : "+") + amount(metric, Math.abs(gap)),
    verdict: !a.settled || !b.settled ? "unsettled" : freedom ? tested : "one run",
  };
}
