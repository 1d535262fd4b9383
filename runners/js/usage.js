// What the system says about this process.
const fs = require("node:fs");

/** @typedef {{userNs: number, systemNs: number, switches: number}} Cpu */

/** The first number after a label in a file of /proc/self, on Linux. @param {string} file @param {string} label */
function procNumber(file, label) {
  if (process.platform !== "linux") return undefined;
  const text = fs.readFileSync(`/proc/self/${file}`, "utf8");
  return Number.parseInt(text.slice(text.indexOf(label) + label.length), 10) || undefined;
}

/** On Linux maxRSS is inherited from the parent, so it is only the second choice. */
function peakRssBytes() {
  const kibibytes = procNumber("status", "\nVmHWM:");
  return kibibytes ? kibibytes * 1024 : require("./max-rss.js").maxRssBytes();
}

function threads() {
  return procNumber("status", "\nThreads:");
}

function openFilesLimit() {
  return procNumber("limits", "\nMax open files");
}

/** @returns {Cpu} */
function cpu() {
  if (!process.resourceUsage) {
    const { user, system } = process.cpuUsage(); // Deno 2.8 and earlier.
    return { userNs: user * 1000, systemNs: system * 1000, switches: 0 };
  }
  const used = process.resourceUsage();
  return {
    userNs: used.userCPUTime * 1000,
    systemNs: used.systemCPUTime * 1000,
    switches: used.voluntaryContextSwitches + used.involuntaryContextSwitches,
  };
}

/** How long the engine's compilers have worked. Only the GraalJS embedding can say. */
function compilingNs() {
  return /** @type {{compilingNs?: () => number}} */ (process).compilingNs?.() ?? 0;
}

/** @param {string} step @param {Cpu} after @param {Cpu} before */
function cpuFields(step, after, before = { userNs: 0, systemNs: 0, switches: 0 }) {
  return {
    [`${step}_user_ns`]: after.userNs - before.userNs,
    [`${step}_system_ns`]: after.systemNs - before.systemNs,
    [`${step}_switches`]: after.switches > 0 ? after.switches - before.switches : undefined, // Some kernels count none.
  };
}

/**
 * The wall clock at an earlier moment. Date.now() counts whole milliseconds, so this waits for it to tick.
 *
 * @param {bigint} moment a reading of process.hrtime.bigint()
 */
function epochNs(moment) {
  const lastTick = Date.now();
  let now = lastTick;
  while (now === lastTick) now = Date.now();
  const since = process.hrtime.bigint() - moment;
  return BigInt(now) * 1_000_000n - since;
}

module.exports = { peakRssBytes, threads, openFilesLimit, cpu, compilingNs, cpuFields, epochNs };
