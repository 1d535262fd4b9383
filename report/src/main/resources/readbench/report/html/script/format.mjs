// Numbers that the script works out, written as Java's Figures writes the rest.
import { data } from "page/data.mjs";

const THREE_DIGITS = new Intl.NumberFormat("en-US", { minimumSignificantDigits: 3, maximumSignificantDigits: 3 });

/** @param {number} value */
export function number(value) {
  return value >= 1e12 || (value > 0 && value < 1e-6) ? value.toExponential(2) : THREE_DIGITS.format(value);
}

/**
 * @param {string} metric
 * @param {number} value in nanoseconds or MiB
 * @param {(value: number) => string} [digits]
 */
export function amount(metric, value, digits = number) {
  const { bytes } = data.metrics[metric];
  const units = bytes ? ["MiB"] : ["ns", "µs", "ms", "s"];
  const power = Math.min(Math.max(Math.floor(Math.log10(value / 0.9995) / 3), 0), units.length - 1);
  return `${digits(value / 1000 ** power)} ${units[power]}`;
}
