const { Tally } = require("./tally.js");

/** @import { Case, Consume } from "./types.js" */

class PlannedFailure extends Error {}

/** Once through the files. */
class Pass {
  /** @param {Case} of */
  constructor({ job, operation }) {
    this.tally = new Tally(job.work);
    /** @type {unknown[] | undefined} */
    this.kept = job.keep ? [] : undefined;
    /** Whether it is a verifying pass, which takes checksums and may count its files in flight. */
    this.watched = false;
    this.inFlight = 0;
    this.mostInFlight = 0;
    this.bailed = false;
    /** The sum over the checksums of a watched pass. */
    this.crc = 0;
    /** @type {Error | undefined} what was wrong with a result of the user's code */
    this.mistake = undefined;
    /** Consumes a listing, which is not part of the timed work. */
    this.afterClock = () => {};
    /** Consumes what the user's code has since put in an array that it returned. */
    this.collectLate = () => {};
    /** @type {Consume} */
    this.consume = (index, result) => {
      operation.count(this.tally, index, result);
      this.kept?.push(result);
    };
  }
}

/** @typedef {{ns: number, tally: string, end: bigint}} Timing */

/**
 * Times a pass, including the work that the user's code has deferred. Only results that came before it returned count.
 *
 * @param {Case} of @param {Pass} pass @param {() => void} [stopped] called when the pass has returned
 * @returns {Promise<Timing>}
 */
async function time(of, pass, stopped) {
  const run = of.prepare(pass);
  const deferredWork = of.trackDeferredWork?.();
  const begin = process.hrtime.bigint();
  try {
    const running = run();
    if (running) await running;
  } catch (error) {
    if (!(error instanceof PlannedFailure)) throw error;
  }
  const end = process.hrtime.bigint();
  pass.afterClock();
  stopped?.();
  pass.kept = undefined;
  const timing = { ns: Number(end - begin), tally: pass.tally.toString(), end };
  // A pass that bails out abandons its reads, as in the built-in styles.
  if (deferredWork && !pass.bailed) timing.ns += await deferredWork.drainAfterPass(timing.ns);
  if (pass.mistake) throw pass.mistake;
  return timing;
}

exports.Pass = Pass;
exports.PlannedFailure = PlannedFailure;
exports.time = time;
