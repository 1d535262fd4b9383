// The user's code in the place of a style.
const { scheduled } = require("../case.js");
const { collect } = require("../collect.js");
const { DeferredWork } = require("./deferred-work.js");
const { loadCode } = require("./load.js");
const { Mistake } = require("./mistake.js");

/** @import { Pass } from "../pass.js" */
/** @import { Case, Consume, Fields, Job, Operation, ReadEach, Schedule } from "../types.js" */

/** @param {unknown} result */
function wrongType(result) {
  if (result === undefined || result === null) return new Mistake("got-nothing", `A result was ${result}.`);
  if (typeof result === "number") return new Mistake("got-other", "A result was a number, which is for --op stat.");
  if (typeof result === "string") return new Mistake("got-text", "");
  if (result instanceof Uint8Array || result instanceof ArrayBuffer) return new Mistake("got-bytes", "");
  if (result instanceof Promise) return new Mistake("got-other", "A result was a promise; await it.");
  const type = Object(result).constructor?.name;
  return new Mistake(type === "Object" ? "got-document" : "got-other", `A result was of type ${type}.`);
}

/** A mistake is noted and not thrown, since the code might catch it. @param {Operation} operation @param {Pass} pass @returns {Consume} */
function accepting(operation, pass) {
  return (index, result) => {
    const accepted = operation.accept?.(result);
    if (accepted === undefined) pass.mistake ??= wrongType(result);
    else pass.consume(index, accepted);
  };
}

/** @param {(paths: string[]) => any} readAll @param {Pass} pass @returns {ReadEach} */
function eachOfAll(readAll, pass) {
  return (paths, consume) => {
    /** @param {unknown} results */
    function consumeAll(results) {
      if (!Array.isArray(results)) {
        const kind = results === undefined ? "got-nothing" : "got-other";
        throw new Mistake(kind, "readAll must return an array or iterable, or a promise of one.");
      }
      const consumeEach = () => {
        for (let index = 0; index < results.length; index++)
          if (results[index] !== undefined) consume(index, results[index]);
      };
      consumeEach();
      const had = pass.tally.files;
      pass.collectLate = () => results.filter((result) => result !== undefined).length > had && consumeEach();
    }
    return collect(readAll(paths), consumeAll, consume);
  };
}

/** For code that takes all the paths at once. @param {(pass: Pass) => ReadEach} readEachOf @param {Operation} operation @param {Job} job @returns {Case} */
function whole(readEachOf, operation, job) {
  const walk = job.walk ? require("../walk.js").walker(require("../styles/sync.js"), job) : undefined;

  /** @type {Case["prepare"]} */
  function prepare(pass) {
    const consume = accepting(operation, pass);
    const readEach = readEachOf(pass);
    /** @param {string[]} paths the code's own to change @param {number[]} [found] */
    function read(paths, found) {
      const count = paths.length;
      return readEach(paths, (at, result) => {
        if (Number.isInteger(at) && at >= 0 && at < count) consume(found ? found[at] : at, result);
        else
          pass.mistake ??= new Mistake(
            "extra",
            `There are ${count} paths, and a result came for index ${typeof at === "number" ? at : `of type ${typeof at}`}.`,
          );
      });
    }
    return walk
      ? () =>
          walk((found) =>
            read(
              found.map((index) => job.paths[index]),
              found,
            ),
          )
      : read.bind(null, job.paths.slice());
  }

  return { job, operation, prepare };
}

/** One file at a time, like the sync style, until a call returns a promise: the remaining calls are then awaited. @type {Schedule} */
function scheduleSequentially(readFile) {
  /** @param {unknown[]} paths @param {Consume} consume @param {number} firstIndex @param {PromiseLike<unknown>} firstResult */
  async function awaitRemaining(paths, consume, firstIndex, firstResult) {
    consume(firstIndex, await firstResult);
    for (let index = firstIndex + 1; index < paths.length; index++) {
      const result = readFile(paths[index]);
      consume(index, typeof result?.then === "function" ? await result : result);
    }
  }

  return (paths, consume) => {
    for (let index = 0; index < paths.length; index++) {
      const result = readFile(paths[index]);
      if (typeof result?.then === "function") return awaitRemaining(paths, consume, index, result);
      consume(index, result);
    }
  };
}

/** @param {Fields} fields @param {Operation} operation @returns {Promise<(job: Job) => Case>} */
async function loadCaseFactory(fields, operation) {
  const { shape, call, list } = await loadCode(fields.code, fields.style.startsWith("module"));
  if (operation.lister && list) return (job) => require("../listing.js").listing(list, operation, job);
  if (shape === "readEach") return (job) => whole(() => call, operation, job);
  if (shape === "readAll") return (job) => whole((pass) => eachOfAll(call, pass), operation, job);
  const style = fields.style.endsWith("-async")
    ? require("../styles/await.js")
    : { ...require("../styles/sync.js"), schedule: scheduleSequentially };
  return (job) => scheduled(style, call, operation, job, (pass) => accepting(operation, pass));
}

/** @param {Fields} fields @param {Operation} operation @returns {Promise<(job: Job) => Case>} */
async function load(fields, operation) {
  const createCase = await loadCaseFactory(fields, operation);
  return (job) => ({ ...createCase(job), trackDeferredWork: () => new DeferredWork() });
}

module.exports = { load };
