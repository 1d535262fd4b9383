const fs = require("node:fs/promises");

/** @import { Schedule, Style } from "../types.js" */

/** @type {Schedule} */
const schedule = (readFile, limit) =>
  async function readEach(paths, consume) {
    let next = 0;

    async function worker() {
      while (next < paths.length) {
        const index = next++;
        consume(index, await readFile(paths[index]));
      }
    }

    try {
      await Promise.all(Array.from({ length: Math.min(limit, paths.length) }, worker));
    } finally {
      next = paths.length; // No read starts after an error.
    }
  };

/** @type {Style} */
module.exports = { schedule, answers: "promise", fs, facts: { api: "fs.promises.readFile with await" } };
