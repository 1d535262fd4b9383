// A pass that only lists the tree. What it found is looked up among the job's paths after the clock has stopped.
const { collect } = require("./collect.js");

/** @import { Case, Job, Operation } from "./types.js" */

/** @param {(root: string) => any} list @param {Operation} operation @param {Job} job @returns {Case} */
function listing(list, operation, job) {
  const indexes = new Map(job.paths.map((path, index) => [path, index]));

  /** @type {Case["prepare"]} */
  function prepare(pass) {
    const seen = new Uint8Array(job.count);
    /** @param {unknown} paths */
    function consume(paths) {
      if (!Array.isArray(paths) || paths.some((path) => typeof path !== "string")) {
        const { Mistake } = require("./code/mistake.js");
        throw new Mistake(
          paths ? "got-other" : "got-nothing",
          "list must return an array or iterable of strings, or a promise of one.",
        );
      }
      for (const path of paths) {
        const index = indexes.get(
          path[0] === "/" ? path : `${job.root}/${path.startsWith("./") ? path.slice(2) : path}`,
        );
        if (index === undefined || seen[index]) continue;
        seen[index] = 1;
        pass.consume(index, undefined);
      }
    }
    /** @param {unknown} paths */
    function keep(paths) {
      const forced = Array.isArray(paths) ? [...paths] : paths;
      pass.afterClock = () => consume(forced);
      pass.collectLate = () => consume(paths);
    }
    /** @type {unknown[]} */
    const iterated = [];
    pass.afterClock = () => consume(iterated);
    return () => collect(list(job.root), keep, (_, path) => iterated.push(path));
  }

  return { job, operation, prepare };
}

module.exports = { listing };
