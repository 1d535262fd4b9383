// The untimed pass that checks every byte.
const { Pass, time } = require("./pass.js");
const { mix } = require("./tally.js");
const usage = require("./usage.js");

/** @import { Case, Reply } from "./types.js" */

const THREAD_SAMPLES = 16;
const LATE_MS = 250;

class CheckedPass extends Pass {
  mostThreads = 0;
  /** @type {number[]} index, measure and checksum of each result */
  results = [];

  /** @param {Case} of */
  constructor(of) {
    super(of);
    const { job, operation } = of;
    const count = this.consume;
    const computeChecksum = operation.loadChecksum?.();
    const threadSampleInterval = Math.ceil(job.count / THREAD_SAMPLES);
    this.watched = true;
    /** @type {import("./types.js").Consume} */
    this.consume = (index, result) => {
      const before = this.tally.total;
      count(index, result);
      const measure = this.tally.total - before;
      const checksum = (computeChecksum?.(result) ?? 0) >>> 0;
      this.crc = (this.crc + mix(index, measure, checksum)) >>> 0;
      if (job.probe) operation.clearResult?.(result);
      if (job.itemize) this.results.push(index, measure, checksum);
      if (job.countsInFlight && this.tally.files % threadSampleInterval === 0) this.sampleThreads();
    };
  }

  sampleThreads() {
    this.mostThreads = Math.max(this.mostThreads, usage.threads() ?? 0);
  }
}

/** @param {Case} of @returns {Promise<Reply>} */
async function verify(of) {
  const checked = new CheckedPass(of);
  /** @type {number[]} */
  let results = [];
  const { tally } = await time(of, checked, () => {
    results = checked.results.splice(0);
  }).finally(() => of.operation.cleanUp?.(of.job));
  checked.sampleThreads();
  const reply = {
    verify_tally: tally,
    verify_crc: checked.crc,
    verify_in_flight: checked.mostInFlight,
    ...(of.job.probe && require("./probe.js").describeHeldFiles(of.job)),
    peak_threads: checked.mostThreads || undefined,
  };
  if (!of.job.itemize) return reply;
  await new Promise((resolve) => setTimeout(resolve, LATE_MS));
  checked.collectLate();
  return { ...reply, verify_results: results, verify_late: checked.results.length / 3 };
}

module.exports = { verify };
