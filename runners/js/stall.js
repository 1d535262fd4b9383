const { Pass, time } = require("./pass.js");

/** @import { Case } from "./types.js" */

/** Runs a pass, and finds the longest time between two turns of the event loop during it. @param {Case} of */
async function watchLoop(of) {
  const pass = new Pass(of);
  let lastTurn = process.hrtime.bigint();
  let longest = 0;
  let watching = true;
  /** @param {bigint} now */
  function turned(now) {
    longest = Math.max(longest, Number(now - lastTurn));
    lastTurn = now;
  }
  setImmediate(function watch() {
    if (!watching) return;
    turned(process.hrtime.bigint());
    setImmediate(watch);
  });
  const timing = await time(of, pass);
  watching = false;
  turned(timing.end);
  return { ...timing, stallNs: Math.min(longest, timing.ns) };
}

module.exports = { watchLoop };
