// The script that each worker of the pool evaluates, in the timed row and in the printed file.
const { parentPort } = require("node:worker_threads");
const { printCall, printImports, textOf } = require("../print.js");

/** @param {(path: string, index: number) => unknown} processFile */
function serveBatches(processFile) {
  parentPort?.on("message", (/** @type {{start: number, paths: string[]}} */ { start, paths }) => {
    try {
      const results = [];
      const deadline = performance.now() + 2; // A partial reply bounds the memory that large files take.
      do results.push(processFile(paths[results.length], start + results.length));
      while (results.length < paths.length && performance.now() < deadline);
      parentPort?.postMessage({ results });
    } catch (/** @type {any} */ error) {
      parentPort?.postMessage({ error, properties: { ...error } }); // Cloning drops error.code and error.path.
    }
  });
}

/**
 * @param {string} operationName
 * @param {(callName: string) => string} printEntryPoint returns the statement that calls `serveBatches`
 */
function printWorkerSource(operationName, printEntryPoint) {
  const { importLines, declarations, callName } = printCall("sync", operationName);
  return [
    printImports([...importLines, 'const { parentPort } = require("node:worker_threads");']),
    ...declarations,
    textOf(serveBatches),
    printEntryPoint(callName),
  ].join("\n\n");
}

module.exports = { printWorkerSource, serveBatches };
