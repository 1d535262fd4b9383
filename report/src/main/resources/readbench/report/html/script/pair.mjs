// The ratio of two cases that the reader picked. It is Summary.over of the Java statistics, and is tested against that.
/** @import { Figure } from "page/data.mjs" */

/** @typedef {number[]} LogMean a mean logarithm, its variance and the degrees of freedom */

/** @param {number[]} values */
const sum = (values) => values.reduce((a, b) => a + b, 0);

/** @param {number[]} logs @returns {LogMean} */
function logMean(logs) {
  const mean = sum(logs) / logs.length;
  const freedom = logs.length - 1;
  return [mean, sum(logs.map((log) => (log - mean) ** 2)) / Math.max(freedom, 1) / logs.length, freedom];
}

/** Welch's. @param {LogMean} a @param {LogMean} b @returns {LogMean} */
function independent([meanA, varianceA, freedomA], [meanB, varianceB, freedomB]) {
  const variance = varianceA + varianceB;
  const freedom = variance ** 2 / (varianceA ** 2 / freedomA + varianceB ** 2 / freedomB) || freedomA + freedomB;
  return [meanA - meanB, variance, freedomA && freedomB && freedom];
}

/** Their points at the times that both have. @param {Figure} a @param {Figure | undefined} b */
function together(a, b) {
  const others = new Map(a.paired === b?.paired ? b.points.map((point) => [point[0], point]) : []);
  return a.points.flatMap((point) => (others.has(point[0]) ? [[point, others.get(point[0]) ?? []]] : []));
}

/** @param {Figure} a @param {Figure | undefined} b @returns {LogMean} */
function atSameTimes(a, b) {
  const pairs = together(a, b);
  if (!a.paired) return independent(logMean(pairs.map(([p]) => p[1])), logMean(pairs.map(([, q]) => q[1])));
  const [mean, variance, freedom] = logMean(pairs.map(([p, q]) => p[1] - q[1]));
  return [mean, Math.max(variance, sum(pairs.map(([p, q]) => p[2] + q[2])) / pairs.length ** 2), freedom];
}

/** @param {Figure} a @param {Figure} b @param {Figure | undefined} link @returns {LogMean} */
export function logRatio(a, b, link) {
  const runs = Math.min(a.runs.length, b.runs.length);
  const enough = runs <= 2 ? runs : Math.min(runs - 1, 4);
  const direct = together(a, b).length;
  const linked = Math.min(together(a, link).length, together(b, link).length);
  if (direct >= enough && 2 * direct >= linked) return atSameTimes(a, b);
  return linked >= enough ? independent(atSameTimes(a, link), atSameTimes(b, link)) : independent(a.log, b.log);
}
