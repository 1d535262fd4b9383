// Puts a job's style and operation together. A plain pass runs just what `compare code` prints.
const { toJob } = require("./job.js");

/** @import { Pass } from "./pass.js" */
/** @import { Case, Consume, Fields, Job, Operation, OwnStyle, ReadFile, Style } from "./types.js" */

/** @param {Style} style @param {Pick<Operation, "calls">} operation @param {Job} job @returns {ReadFile} */
function callOf(style, operation, job) {
  const create = operation.calls[style.call ?? style.answers];
  if (!create) throw new Error("this style does not do that operation");
  const call = create(style.fs, job);
  return style.adapt ? style.adapt(call) : call;
}

/**
 * @param {Style} style
 * @param {ReadFile} call
 * @param {Operation} operation
 * @param {Job} job
 * @param {(pass: Pass) => Consume} consumeOf
 * @returns {Case}
 */
function scheduled(style, call, operation, job, consumeOf = (pass) => pass.consume) {
  const readEach = style.schedule(call, job.concurrency);
  if (operation.lister)
    return require("./listing.js").listing(operation.lister(readEach, style.answers), operation, job);
  const indexes = () => Array.from({ length: job.count }, (_, index) => index);
  const items = operation.takesIndex ? indexes() : job.paths;
  const walk = job.walk ? require("./walk.js").walker(style, job) : undefined;
  const adds = job.latencyMs > 0 || job.fail !== undefined;
  if (adds) require("./instrumented.js");

  /** @type {Case["prepare"]} */
  function prepare(pass) {
    const consume = consumeOf(pass);
    if (!adds && !(pass.watched && job.countsInFlight)) {
      if (!walk) return () => readEach(items, consume);
      return () =>
        walk((found) =>
          readEach(
            found.map((index) => items[index]),
            (at, result) => consume(found[at], result),
          ),
        );
    }
    const { instrument, FAILED } = require("./instrumented.js");
    /** @type {ReadFile} */
    const byIndex =
      style.answers === "callback" ? (index, callback) => call(items[index], callback) : (index) => call(items[index]);
    const readIndexes = style.schedule(instrument(byIndex, style.answers, job, pass), job.concurrency);
    /** @param {number[]} found */
    const read = (found) => readIndexes(found, (at, result) => result === FAILED || consume(found[at], result));
    return walk ? () => walk(read) : read.bind(null, indexes());
  }

  return { job, operation, prepare };
}

/** Loads what a job's passes need, and returns what makes its cases. @param {Fields} fields @returns {Promise<{job: Job, caseOf: (job: Job) => Case}>} */
async function load(fields) {
  /** @type {Operation} */
  const operation = require(`./operations/${fields.op}.js`);
  if (fields.es_modules) await require("./code/import.js").startLoader();
  const job = toJob(fields, !operation.isControl);
  if (fields.code) return { job, caseOf: await require("./code/case.js").load(fields, operation) };
  /** @type {Style | OwnStyle} */
  const style = require(`./styles/${fields.style}.js`);
  if ("caseOf" in style) return { job, caseOf: (each) => style.caseOf(each, operation) };
  return { job, caseOf: (each) => scheduled(style, callOf(style, operation, each), operation, each) };
}

module.exports = { load, scheduled, callOf };
