/** @import { Operation } from "../types.js" */

/** @type {Operation} */
module.exports = {
  takesIndex: true,
  isControl: true,
  calls: { promise: () => (index) => Promise.resolve(index) },
  count: (tally, index, value) => tally.add(index, 0, value),
};
