const fs = require("node:fs");

/** @import { Schedule, Style } from "../types.js" */

/** @type {Schedule} */
const schedule = (readFile, limit) =>
  function readEach(paths, consume) {
    return new Promise((resolve, reject) => {
      let next = 0;
      let unfinished = paths.length;

      function abort(/** @type {unknown} */ error) {
        next = paths.length; // No read starts after an error.
        reject(error);
      }

      function startNext() {
        const index = next++;
        readFile(paths[index], (/** @type {unknown} */ error, /** @type {unknown} */ result) => {
          if (error) return abort(error);
          try {
            consume(index, result);
            if (--unfinished === 0) resolve(undefined);
            else if (next < paths.length) startNext();
          } catch (thrown) {
            abort(thrown); // An exception that leaves a callback ends the process.
          }
        });
      }

      if (unfinished === 0) resolve(undefined);
      while (next < Math.min(limit, paths.length)) startNext();
    });
  };

/** @type {Style} */
module.exports = { schedule, answers: "callback", fs, facts: { api: "fs.readFile" } };
