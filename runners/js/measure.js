// task=run, step by step. What only the later steps need is loaded after the first pass.
const { load } = require("./case.js");
const { Pass, time } = require("./pass.js");

/** @import { Fields, Reply } from "./types.js" */

/** @param {Fields} fields @returns {Promise<Reply>} */
async function measure(fields) {
  const { job, caseOf } = await load(fields);
  const timed = caseOf(job);
  const firstPass = new Pass(timed);
  const deferredWork = timed.trackDeferredWork?.();
  const ready = process.hrtime.bigint();
  const idleRss = process.memoryUsage.rss();
  const first = await time(timed, firstPass);
  if (deferredWork && !firstPass.bailed) first.ns += await deferredWork.runTimers();

  const usage = require("./usage.js");
  const cpu = usage.cpu();
  const peakRss = usage.peakRssBytes();
  const reply = {
    ...usage.cpuFields("first", cpu),
    ready_epoch_ns: usage.epochNs(ready),
    idle_rss_bytes: idleRss,
    first_ns: first.ns,
    tally: first.tally,
    peak_rss_bytes: peakRss,
  };
  // A pass that bails out abandons files.
  while (firstPass.inFlight > 0) await new Promise((resolve) => setTimeout(resolve, 1));

  if (!job.verify && !job.stall) return reply;
  const untimed = caseOf({ ...job, bail: false, copyPrefix: `${job.copyPrefix}verify-` });
  const verified = job.verify ? await require("./verify.js").verify(untimed) : {};
  if (!job.stall) return { ...reply, ...verified };
  const watching = require("./stall.js").watchLoop(untimed);
  const { stallNs } = await watching.finally(() => untimed.operation.cleanUp?.(untimed.job));
  return { ...reply, ...verified, stall_ns: stallNs };
}

module.exports = { measure };
