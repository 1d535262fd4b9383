// What a job adds around one file's call: latency, planned failures and the count of files in flight.
const { PlannedFailure } = require("./pass.js");

/** @import { Pass } from "./pass.js" */
/** @import { Answers, FileCallback, Job, ReadFile } from "./types.js" */

/** Stands for the result of a file that failed on purpose. */
const FAILED = Symbol("failed");

/**
 * @param {ReadFile} call takes a file's index
 * @param {Answers} answers
 * @param {Job} job
 * @param {Pass} pass
 * @returns {ReadFile} takes a file's index, and answers as `call` does
 */
function instrument(call, answers, { latencyMs, fail, bail }, pass) {
  function enter() {
    pass.mostInFlight = Math.max(pass.mostInFlight, ++pass.inFlight);
  }

  /** @param {number} index @param {unknown} result */
  function finish(index, result) {
    pass.inFlight--;
    if (pass.bailed) throw new PlannedFailure("an earlier file has failed");
    if (!fail?.has(index)) return result;
    pass.tally.failures++;
    pass.bailed = bail;
    try {
      throw new PlannedFailure(`file ${index} fails on purpose`); // An error's cost is part of the work.
    } catch (error) {
      if (bail) throw error;
      return FAILED;
    }
  }

  /** @param {number} index @param {unknown} result */
  function sleepAndFinish(index, result) {
    if (latencyMs > 0) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, latencyMs);
    return finish(index, result);
  }

  /** @type {Record<Answers, ReadFile>} */
  const ways = {
    sync(index) {
      enter();
      const result = call(index);
      if (typeof result?.then !== "function") return sleepAndFinish(index, result);
      return Promise.resolve(result).then((value) => sleepAndFinish(index, value)); // Any call of the user's code may return a promise.
    },

    callback(index, /** @type {FileCallback} */ callback) {
      /** @type {FileCallback} */
      function answer(error, result) {
        if (error) return callback(error);
        try {
          result = finish(index, result);
        } catch (failure) {
          return callback(failure);
        }
        callback(null, result);
      }
      /** @type {FileCallback} */
      function answerLater(error, result) {
        setTimeout(answer, latencyMs, error, result);
      }
      enter();
      call(index, latencyMs > 0 ? answerLater : answer);
    },

    promise(index) {
      enter();
      let answer = Promise.resolve(call(index));
      if (latencyMs > 0)
        answer = answer.then((result) => new Promise((resolve) => setTimeout(resolve, latencyMs, result)));
      return answer.then((result) => finish(index, result));
    },
  };
  return ways[answers];
}

module.exports = { instrument, FAILED };
