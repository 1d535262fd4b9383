const fs = require("node:fs");

/** @import { Schedule, Style } from "../types.js" */

/** @type {Schedule} */
const schedule = (readFile) =>
  function readEach(paths, consume) {
    for (let index = 0; index < paths.length; index++) consume(index, readFile(paths[index]));
  };

/** @type {Style} */
module.exports = { schedule, answers: "sync", fs, facts: { api: "fs.readFileSync" } };
