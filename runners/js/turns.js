// task=turns: reads a command, runs passes, answers.
const fs = require("node:fs");
const { writeFields } = require("./job.js");
const { load } = require("./case.js");
const { Pass, time } = require("./pass.js");
const usage = require("./usage.js");

/** @import { Case, Fields, Reply } from "./types.js" */

/** A shorter drain at the start of a turn may be only the cost of cold CPU caches. */
const MIN_OVERDUE_NS = 1_000_000;

/** Blocks between lines, so that the event loop stands still until the next turn. @param {string} file */
function* lines(file) {
  const descriptor = fs.openSync(file, "r");
  const buffer = new Uint8Array(512);
  let text = "";
  for (let count = fs.readSync(descriptor, buffer); count > 0; count = fs.readSync(descriptor, buffer)) {
    const parts = (text + String.fromCharCode(...buffer.subarray(0, count))).split("\n");
    text = parts.pop() ?? "";
    yield* parts;
  }
}

/**
 * @param {Case} timed @param {number} leadNs @param {number} leastNs @param {number} leastPasses
 * @param {number[]} [stalls] gets each pass's longest stall
 * @returns {Promise<Reply>}
 */
async function turn(timed, leadNs, leastNs, leastPasses, stalls) {
  /** @type {string | undefined} */
  let tally;
  let oddPasses = 0;

  /** @param {number} forNs @param {number} forPasses */
  async function repeat(forNs, forPasses) {
    let passes = 0;
    let ns = 0;
    while (ns < forNs || passes < forPasses) {
      const watched = stalls && (await require("./stall.js").watchLoop(timed));
      const timing = watched ?? (await time(timed, new Pass(timed)));
      if (watched) stalls.push(watched.stallNs);
      tally ??= timing.tally;
      if (timing.tally !== tally) oddPasses++;
      passes++;
      ns += timing.ns;
    }
    return { passes, ns };
  }

  const compiled = usage.compilingNs();
  const deferredWork = timed.trackDeferredWork?.();
  let before = usage.cpu();
  let deferredNs = 0;
  let leadPasses = 0;
  if (leadNs > 0 && !deferredWork?.isSubstantial) {
    // Timers of the previous turn that expired during the suspension must not run in the untimed lead.
    deferredNs = (await deferredWork?.drain(0)) ?? 0;
    if (deferredNs < MIN_OVERDUE_NS) {
      deferredNs = 0;
      leadPasses = (await repeat(leadNs, 0)).passes;
      if (deferredWork) await deferredWork.runTimers();
      stalls?.splice(0);
      before = usage.cpu();
    }
  }
  const { passes, ns } = await repeat(leastNs, leastPasses);
  if (deferredWork) deferredNs += await deferredWork.runTimers();
  return {
    ...usage.cpuFields("turn", usage.cpu(), before),
    turn_passes: passes,
    turn_ns: ns + deferredNs,
    lead_passes: leadPasses,
    compiling_ns: usage.compilingNs() - compiled,
    tally,
    odd_passes: oddPasses,
  };
}

/** @param {Fields} fields @param {number} replies a descriptor */
async function takeTurns(fields, replies) {
  /** @type {Map<string, Case>} */
  const cases = new Map();
  usage.cpu(); // GraalJS takes its first reading from another source than the rest.
  for (const line of lines(fields.commands)) {
    const [leadNs, leastNs, leastPasses, concurrency, style, extra] = line.split(" ");
    const work = extra === "reading" ? { op: fields.reading_op, work: "0" } : undefined;
    const key = `${concurrency} ${style} ${work?.op}`;
    let timed = cases.get(key);
    if (!timed) {
      const { job, caseOf } = await load({ ...fields, ...work, concurrency, style });
      timed = caseOf(job);
      cases.set(key, timed);
    }
    if (extra === "verify") {
      writeFields(replies, await require("./verify.js").verify(timed));
      continue;
    }
    /** @type {number[] | undefined} */
    const stalls = extra === "stall" ? [] : undefined;
    const reply = await turn(timed, Number(leadNs), Number(leastNs), Number(leastPasses), stalls);
    writeFields(replies, { ...reply, stall_ns: stalls?.sort((a, b) => a - b)[stalls.length >> 1] });
  }
}

module.exports = { takeTurns };
