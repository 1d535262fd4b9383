// All the files' bytes, in the order of the paths. This chooses its own concurrency: 32 at a time.
const fs = require("node:fs/promises");

/** @param {string[]} paths */
exports.readAll = async (paths) => {
  const results = [];
  for (let start = 0; start < paths.length; start += 32) {
    results.push(...(await Promise.all(paths.slice(start, start + 32).map((path) => fs.readFile(path)))));
  }
  return results;
};
