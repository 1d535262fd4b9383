// Peak resident memory from getrusage, for where there is no /proc.

/** The index of ru_maxrss among the 18 words of a struct rusage. */
const MAX_RSS = 4;

/** Deno 2.8 and earlier have no process.resourceUsage. */
function maxRssFromLibc() {
  const { Deno } = /** @type {typeof globalThis & {Deno: {build: {os: string}, dlopen: Function}}} */ (globalThis);
  const libc = Deno.dlopen(Deno.build.os === "darwin" ? "/usr/lib/libSystem.B.dylib" : "libc.so.6", {
    getrusage: { parameters: ["i32", "buffer"], result: "i32" },
  });
  const usage = new BigInt64Array(18);
  libc.symbols.getrusage(0, usage); // RUSAGE_SELF cannot fail.
  return Number(usage[MAX_RSS]);
}

/**
 * macOS counts bytes, which only some versions of Node, Bun and Deno turn into KiB. A peak in bytes is about the
 * present size or more; one in KiB is far less. The GraalJS embedding always gives KiB, and no present size.
 */
function maxRssBytes() {
  const maxRss = process.resourceUsage ? process.resourceUsage().maxRSS : maxRssFromLibc();
  const isInBytes = !process.versions.graaljs && maxRss > process.memoryUsage.rss() / 2;
  return isInBytes ? maxRss : maxRss * 1024;
}

module.exports = { maxRssBytes };
