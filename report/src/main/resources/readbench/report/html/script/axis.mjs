// Value axes: their range, their scale and the text of their ticks.
/** @import { Theme } from "page/theme.mjs" */
import { amount } from "page/format.mjs";
import { FONT } from "page/theme.mjs";

/** Beyond this spread, a linear axis would draw the best cases too close to zero to tell apart. */
const LINEAR_SPREAD = 25;
const TICK = new Intl.NumberFormat("en-US", { maximumSignificantDigits: 4 });
const LOG_TICK = new Intl.NumberFormat("en-US", { maximumSignificantDigits: 2 });

/**
 * @param {string} unit a metric, "ratio" or "count"
 * @param {number[]} values all that must fit
 * @param {string} scale "linear", "log" or empty
 * @param {Theme} theme
 */
export function valueAxis(unit, values, scale, theme, ticks = 4) {
  const least = values.reduce((a, b) => Math.min(a, b));
  const most = values.reduce((a, b) => Math.max(a, b));
  const log = least > 0 && (scale === "log" || (!scale && most / least > LINEAR_SPREAD));
  const { lines, ...range } = log ? logRange(least, most, unit === "count" ? 1 : 6) : linearRange(most, ticks);
  // ECharts puts a tick at each end of the range too, where the values are not round.
  const color = [log ? "transparent" : theme.rule, ...Array(lines).fill(theme.rule), "transparent"];
  return {
    ...range,
    axisLine: { show: false },
    axisTick: { show: false },
    splitLine: { lineStyle: { color } },
    axisLabel: {
      ...labelStyle(theme),
      formatter: (/** @type {number} */ value, /** @type {number} */ at) =>
        color[at] === theme.rule ? tick(unit, value, (log ? LOG_TICK : TICK).format) : "",
      showMinLabel: !log,
      showMaxLabel: false,
    },
  };
}

/**
 * @param {number} most
 * @param {number} ticks about how many
 */
function linearRange(most, ticks) {
  const max = (most || 1) * 1.04;
  const interval = echarts.number.nice(max / ticks, true);
  return { type: "value", min: 0, max, interval, lines: Math.floor(max / interval) };
}

/**
 * A little wider than the values. A short range gets several ticks in each power of ten, as in 1, 2.2, 4.6 and 10.
 * @param {number} least
 * @param {number} most
 * @param {number} densest the most ticks in a power of ten
 */
function logRange(least, most, densest) {
  const span = Math.log10(most / least);
  const steps = Math.min(densest, span < 0.8 ? 6 : span < 1.7 ? 3 : span < 2.6 ? 2 : 1);
  let [low, high] = [steps * Math.log10(least), steps * Math.log10(most)];
  while (Math.floor(high) - Math.ceil(low) < 1) {
    const [below, above] = [Math.ceil(low) - 1, Math.floor(high) + 1];
    [low, high] = low - below < above - high ? [below, high] : [low, above];
  }
  const margin = 0.03 * (high - low) + 0.03;
  const lines = Math.floor(high + margin) - Math.ceil(low - margin) + 1;
  const logBase = 10 ** (1 / steps);
  return {
    type: "log",
    logBase,
    min: logBase ** (low - margin),
    max: logBase ** (high + margin),
    splitNumber: 10,
    lines,
  };
}

/**
 * @param {string} unit
 * @param {number} value
 * @param {(value: number) => string} digits
 */
function tick(unit, value, digits) {
  return value === 0 || unit === "count"
    ? digits(value)
    : unit === "ratio"
      ? `${digits(value)}×`
      : amount(unit, value, digits);
}

/** @param {Theme} theme */
export function labelStyle(theme) {
  return { color: theme.muted, fontFamily: FONT, fontSize: 11, hideOverlap: true };
}

/**
 * The words that say how to read some axes.
 * @param {{type: string}[]} axes
 */
export function scaleNote(...axes) {
  const logs = axes.filter((axis) => axis.type === "log").length;
  return logs === 0 ? "" : logs === axes.length ? " Log scale." : " Log scale where an axis has no zero.";
}
