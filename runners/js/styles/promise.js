const fs = require("node:fs/promises");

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

      // Returning each promise from the one before would make a chain that grows with every file.
      function startNext() {
        const index = next++;
        readFile(paths[index])
          .then((/** @type {unknown} */ result) => {
            consume(index, result);
            if (--unfinished === 0) resolve(undefined);
            else if (next < paths.length) startNext();
          })
          .catch(abort);
      }

      if (unfinished === 0) resolve(undefined);
      while (next < Math.min(limit, paths.length)) startNext();
    });
  };

/** @type {Style} */
module.exports = { schedule, answers: "promise", fs, facts: { api: "fs.promises.readFile with .then" } };
