/** @typedef {(...values: unknown[]) => void} Callback */

/** As in Node, the shortest delay is a millisecond. @param {Callback} callback @param {unknown[]} values */
function setTimeout(callback, millis = 1, ...values) {
  host.loop.setTimeout(() => callback(...values), Math.max(millis, 1));
}

/** @param {Callback} callback @param {unknown[]} values */
function setImmediate(callback, ...values) {
  host.loop.setImmediate(() => callback(...values));
}

/**
 * Atomics.wait, which GraalJS refuses on its main thread. No other thread runs JavaScript, so none can end it early.
 *
 * @param {Int32Array} array @param {number} index @param {number} expected @param {number} millis
 */
function wait(array, index, expected, millis) {
  if (array[index] !== expected) return "not-equal";
  host.loop.block(millis);
  return "timed-out";
}

module.exports = { setTimeout, setImmediate, wait };
