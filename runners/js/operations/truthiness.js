/** @import { Operation } from "../types.js" */

/** A compiler cannot tell that these are one collection, so it cannot move the test out of the loop. @template T @param {T} collection @returns {T[]} */
const aliases = (collection) => new Array(64).fill(collection);

/** @type {Operation} */
module.exports = {
  takesIndex: true,
  isControl: true,
  calls: {
    "object-keys"(_, job) {
      /** @type {Record<number, boolean>} */
      const object = {};
      for (let key = 0; key < job.keys; key++) object[key] = true;
      const objects = aliases(object);
      return (index) => Object.keys(objects[index & 63]).length > 0;
    },

    "map-size"(_, job) {
      const map = new Map();
      for (let key = 0; key < job.keys; key++) map.set(key, true);
      const maps = aliases(map);
      return (index) => maps[index & 63].size > 0;
    },
  },
  count: (tally, index, hasAny) => tally.add(index, hasAny ? 1 : 0, 0),
};
