const system = host.process;
const [script, ...rest] = system.arguments();

function resourceUsage() {
  const used = system.cpuUsed();
  return {
    userCPUTime: Math.floor(used[0] / 1000),
    systemCPUTime: Math.floor(used[1] / 1000),
    voluntaryContextSwitches: used[2], // Only the sum of the two kinds is known.
    involuntaryContextSwitches: 0,
    get maxRSS() {
      return Math.floor(system.peakResidentBytes() / 1024);
    },
  };
}

module.exports = {
  argv: ["graaljs", system.resolve("", script), ...rest],
  platform: system.platform(),
  get versions() {
    return { graaljs: system.version(), truffle: system.mode(), aot: system.usesAotCache() ? "on" : undefined };
  },
  get env() {
    return new Proxy({}, { get: (_, name) => system.variable(String(name)) ?? undefined });
  },
  hrtime: { bigint: () => BigInt(system.nanoTime()) },
  memoryUsage: { rss: () => system.residentBytes() },
  resourceUsage,
  compilingNs: () => system.compilingNanos(), // Not in Node.
  /** @param {string} event @param {() => void} listener */
  on: (event, listener) => event === "beforeExit" && host.loop.whenIdle(listener),
  exit: (status = 0) => system.exit(status),
};
