// Runs and times the work that the user's code has left in the event loop: microtasks, immediates, timers and I/O requests.

/** An iteration of the event loop ran no work if it took less than this many times the fastest one. */
const IDLE_FACTOR = 10;
/** Also allowed for an idle iteration, as a fraction of the pass before it, which has evicted the loop from the CPU caches. */
const IDLE_PASS_FRACTION = 0.01;
const REQUEST_POLL_MS = 0.05;
const MAX_TIMER_WAIT_MS = 1000;

/** Timer callbacks that run for less are housekeeping, such as an idle timeout, and are not waited for again. */
const MIN_TIMER_WORK_NS = 1_000_000;

/** Well above the share of the collector's tasks, which also run in the event loop. */
const SUBSTANTIAL_FRACTION = 0.5;

let totalPassNs = 0;
let totalDeferredNs = 0;
/** @type {boolean | undefined} undefined until timers have been waited for */
let timersDoWork;

/** The initial value allows for the first iteration, which initializes the runtime's timers. */
let fastestIterationNs = 300_000;

/** Bun, GraalJS and older versions of Deno list no resources. @param {(type: string) => boolean} matches */
function countResources(matches) {
  return process.getActiveResourcesInfo?.().filter(matches).length ?? 0;
}

/** @param {string} type */
const isRequest = (type) => type === "Immediate" || type.includes("Req");
/** @param {string} type */
const isTimer = (type) => type === "Timeout";

/** Blocks without running the event loop. @param {number} durationMs */
function sleep(durationMs) {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, durationMs);
}

/** The work that is queued after this object is created. */
class DeferredWork {
  #initialRequestCount = countResources(isRequest);
  #initialTimerCount = countResources(isTimer);

  /**
   * Runs the event loop until an iteration is idle and no request is pending. Timers that are not yet due stay queued.
   *
   * @param {number} passNs the duration of the pass that has just ended
   * @returns {Promise<number>} the nanoseconds before the idle iteration; 0 if nothing was queued
   */
  async drainAfterPass(passNs) {
    const deferredNs = await this.drain(passNs);
    totalPassNs += passNs;
    totalDeferredNs += deferredNs;
    return deferredNs;
  }

  /** @param {number} precedingNs how long the event loop has been out of the CPU caches */
  async drain(precedingNs) {
    const start = process.hrtime.bigint();
    for (let iterationStart = start; ; iterationStart = process.hrtime.bigint()) {
      await new Promise((resolve) => setImmediate(resolve));
      const iterationNs = Number(process.hrtime.bigint() - iterationStart);
      const idle = iterationNs < IDLE_FACTOR * fastestIterationNs + IDLE_PASS_FRACTION * precedingNs;
      fastestIterationNs = Math.min(fastestIterationNs, iterationNs);
      if (!idle) continue;
      if (countResources(isRequest) <= this.#initialRequestCount) return Number(iterationStart - start);
      if (countResources((type) => type === "Immediate") === 0) sleep(REQUEST_POLL_MS);
    }
  }

  /** Whether so much work is deferred that the timers of an untimed lead would distort the timed passes. */
  get isSubstantial() {
    return totalDeferredNs > SUBSTANTIAL_FRACTION * totalPassNs;
  }

  /**
   * Waits for the timers that would keep a program from exiting, for up to MAX_TIMER_WAIT_MS.
   *
   * @returns {Promise<number>} the nanoseconds that their callbacks ran, without the waits
   */
  async runTimers() {
    if (timersDoWork === false || countResources(isTimer) <= this.#initialTimerCount) return 0;
    let busyNs = 0;
    for (let waitMs = 1; waitMs < MAX_TIMER_WAIT_MS && countResources(isTimer) > this.#initialTimerCount; waitMs *= 2) {
      sleep(waitMs);
      busyNs += await this.drain(waitMs * 1e6);
    }
    timersDoWork ??= busyNs >= MIN_TIMER_WORK_NS;
    return busyNs;
  }
}

exports.DeferredWork = DeferredWork;
