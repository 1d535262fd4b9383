// A pool of worker threads. These functions are printed verbatim, and may use only this file's Node modules.
const { Buffer } = require("node:buffer");
const { availableParallelism } = require("node:os");
const { Worker } = require("node:worker_threads");

/** @typedef {(batch: {start: number, paths: string[]}) => Promise<any[]>} RequestBatch */

/** @param {Set<RequestBatch>} pool contains the worker until it exits @param {string} workerSource */
function addWorker(pool, workerSource) {
  const worker = new Worker(workerSource, { eval: true });
  /** @type {{resolve: (results: any[]) => void, reject: (error: unknown) => void}[]} */ const pending = [];

  function requestBatch(/** @type {{start: number, paths: string[]}} */ batch) {
    return new Promise((resolve, reject) => {
      worker.postMessage(batch);
      pending.push({ resolve, reject });
      worker.ref();
    });
  }

  function settleBatch(/** @type {{results?: any[], error?: any, properties?: object}} */ reply) {
    const request = pending.shift();
    if (pending.length === 0) worker.unref(); // An idle worker does not keep the process alive.
    if (reply.results) request?.resolve(reply.results);
    else request?.reject(Object.assign(reply.error, reply.properties));
  }

  function removeWorker(/** @type {unknown} */ error) {
    pool.delete(requestBatch);
    for (const { reject } of pending.splice(0)) reject(error);
  }

  worker.on("message", settleBatch);
  worker.on("messageerror", (error) => settleBatch({ error }));
  worker.on("error", removeWorker);
  worker.on("exit", (exitCode) => removeWorker(new Error(`a worker exited with code ${exitCode}`)));
  worker.unref();
  pool.add(requestBatch);
}

/** @param {any} result */
function restoreBuffer(result) {
  // postMessage delivers a Buffer as a plain Uint8Array.
  return result instanceof Uint8Array ? Buffer.from(result.buffer, result.byteOffset, result.length) : result;
}

/** @param {Set<RequestBatch>} pool @param {string} workerSource @returns {import("../types.js").ReadEach} */
const schedule = (pool, workerSource) =>
  async function readEach(paths, consume) {
    const coreCount = availableParallelism();
    const batchSize = Math.min(64, Math.ceil(paths.length / (4 * coreCount)));
    let next = 0;

    async function readBatches(/** @type {RequestBatch} */ requestBatch) {
      while (next < paths.length) {
        let start = next;
        const end = Math.min(start + batchSize, paths.length);
        next = end;
        while (start < end) {
          const results = await requestBatch({ start, paths: paths.slice(start, end) });
          for (const result of results) consume(start++, restoreBuffer(result));
        }
      }
    }

    while (pool.size < Math.min(coreCount, paths.length)) addWorker(pool, workerSource);
    try {
      await Promise.all([...pool, ...pool].map(readBatches)); // Two batches per worker, so that none is idle.
    } finally {
      next = paths.length; // No batch starts after an error.
    }
  };

module.exports = { addWorker, restoreBuffer, schedule };
