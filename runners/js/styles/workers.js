const { printDeclaration, readImportLines, textOf } = require("../print.js");
const { Tally, worked } = require("../tally.js");
const { addWorker, restoreBuffer, schedule } = require("../workers/pool.js");
const { printWorkerSource, serveBatches } = require("../workers/source.js");

/** @import { Job, OwnStyle, ReadEach } from "../types.js" */

/** The tally of a job with `work`, which runs in the workers, where the printed file has its comment. */
class WorkerTally extends Tally {
  /** The xorshift output of the file that is added next. */
  workOutput = 0;

  /** @override @param {number} index @param {number} measure @param {number} sample */
  add(index, measure, sample) {
    this.addWorked(index, measure, (sample + this.workOutput) | 0);
  }
}

/** By operation and `work`. @type {Map<string, {readEach: ReadEach, pool: Set<any>}>} */
const pools = new Map();

/** @param {Job} job */
function getPool({ op, work }) {
  let entry = pools.get(`${op} ${work}`);
  if (!entry) {
    const workerSource = printWorkerSource(op, (callName) =>
      work === 0
        ? printEntryPoint(callName)
        : `serveBatches((path, index) => [${callName}(path), (${worked})(index, 0, ${work})]);`,
    );
    const pool = new Set();
    entry = { readEach: schedule(pool, workerSource), pool };
    pools.set(`${op} ${work}`, entry);
  }
  return entry;
}

/** @param {string} callName */
function printEntryPoint(callName) {
  return [
    "// Add each file's CPU-bound work here: consume runs on the main thread, with a copy of what this returns.",
    `serveBatches((path) => ${callName}(path));`,
  ].join("\n");
}

/** @param {string} operationName @param {string[]} poolFunctions @param {string} readEach */
function printFile(operationName, poolFunctions, readEach) {
  const workerSource = printWorkerSource(operationName, printEntryPoint).replace(/[\\`]|\$\{/g, "\\$&");
  return printDeclaration("readEach", readEach, readImportLines("workers/pool"), [
    `const workerSource = \`\n${workerSource.replace(/^(?=.)/gm, "  ")}\n\`;`,
    "const pool = new Set();",
    ...poolFunctions,
  ]);
}

/** @type {OwnStyle} */
module.exports = {
  caseOf(job, operation) {
    const { readEach, pool } = getPool(job);
    return {
      job,
      operation,
      prepare(pass) {
        let consume = pass.consume;
        if (job.work > 0) {
          const tally = new WorkerTally(0);
          pass.tally = tally;
          consume = (index, [result, workOutput]) => {
            tally.workOutput = workOutput;
            pass.consume(index, restoreBuffer(result));
          };
        }
        if (!pass.watched) return () => readEach(job.paths, consume);
        return async () => {
          await readEach(job.paths, consume);
          pass.mostInFlight = pool.size; // Each worker reads one file at a time.
        };
      },
    };
  },

  describe(operations) {
    const operationNames = operations.filter(([, { accept }]) => accept).map(([name]) => name);
    const poolFunctions = [addWorker, restoreBuffer].map(textOf);
    const readEach = textOf(schedule(new Set(), ""));
    return {
      concurrency: "auto",
      supports: [...operationNames, "keep", "work"],
      api: "fs.readFileSync on worker threads",
      io: "system calls on one worker thread for each core, which copies each result to the main thread",
      source: [textOf(serveBatches), ...poolFunctions, readEach].join("\n\n"),
      ...Object.fromEntries(operationNames.map((name) => [`file.${name}`, printFile(name, poolFunctions, readEach)])),
    };
  },
};
