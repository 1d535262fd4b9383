/** @import { Operation } from "../types.js" */

/** @param {any} error */
function nullIfMissing(error) {
  if (error.code === "ENOENT") return null;
  throw error;
}

/** @type {Operation} */
module.exports = {
  calls: {
    sync: (fs) => (path) => fs.statSync(path, { throwIfNoEntry: false })?.size ?? null,
    callback: (fs) => (path, callback) =>
      fs.stat(path, (error, stats) => (error?.code === "ENOENT" ? callback(null, null) : callback(error, stats?.size))),
    promise: (fs) => (path) => fs.stat(path).then((stats) => stats.size, nullIfMissing),
  },
  callName: "sizeOf",
  helpers: [nullIfMissing],

  count: (tally, index, /** @type {number | null} */ size) => tally.add(index, size ?? 0, size === null ? 0 : 1),

  loadChecksum: () => (size) => (size === null ? 0 : 1),

  accept(result) {
    if (result === null || result === undefined) return null;
    return typeof result === "number" || typeof result === "bigint" ? Number(result) : undefined;
  },
};
