// The sync style with no harness around it, to show what the runner's own code costs: node bare.js PATHS ... RESULT
const fs = require("node:fs");

const WARMUP_NS = 300_000_000n;
const STEADY_NS = 300_000_000n;

const paths = fs.readFileSync(process.argv[2], "utf8").split("\0");
paths.pop();

function pass() {
  let bytes = 0;
  for (let i = 0; i < paths.length; i++) bytes += fs.readFileSync(paths[i]).length;
  return bytes;
}

/** The mean time of a pass. @param {bigint} ns */
function repeatFor(ns) {
  const begin = process.hrtime.bigint();
  for (let passes = 1n; ; passes++) {
    pass();
    const elapsed = process.hrtime.bigint() - begin;
    if (elapsed >= ns) return elapsed / passes;
  }
}

const readyMs = Date.now();
const ready = process.hrtime.bigint();
const bytes = pass();
const firstNs = process.hrtime.bigint() - ready;
const peakKib =
  process.platform === "linux"
    ? Number.parseInt(fs.readFileSync("/proc/self/status", "utf8").split("VmHWM:")[1], 10)
    : process.resourceUsage().maxRSS;
repeatFor(WARMUP_NS);
const steadyNs = repeatFor(STEADY_NS);

// Date.now() rounds down, by half a millisecond on average.
const result = `ready_epoch_ns=${BigInt(readyMs) * 1_000_000n + 500_000n}
first_ns=${firstNs}
peak_rss_bytes=${peakKib * 1024}
steady_ns=${steadyNs}
bytes=${bytes}`;
fs.writeFileSync(process.argv[process.argv.length - 1], result);
