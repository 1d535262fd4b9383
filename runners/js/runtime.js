// What differs between the runtimes. Bun and Deno also give a Node version, which is not theirs.

/**
 * @typedef {object} Runtime
 * @property {string} version
 * @property {string} [engine]
 * @property {number} warmupMinMs
 * @property {boolean} [sharesProcess]
 * @property {number} [maxFileBytes]
 * @property {boolean} [hasBufferedFsync] whether its fsync leaves the data in the drive's write cache
 * @property {string[]} moreStyles those that not every runtime has
 * @property {string} syncIo  what does the I/O of a synchronous call
 * @property {string} asyncIo what does the I/O of an asynchronous call
 */

const CALLING_THREAD = "system calls on the JavaScript thread";

/** V8 is still growing its heap and optimising a reader of one file at a time until then. */
const V8_WARM_UP_MS = 750;

/** @returns {Runtime} */
function runtime() {
  const { graaljs, truffle, aot, bun, deno, node, v8 } = process.versions;
  if (graaljs) {
    const bridge = "Readbench's own bridge, since GraalJS has no fs";
    return {
      version: graaljs,
      engine: aot ? `${truffle}, from an AOT cache` : truffle,
      sharesProcess: true,
      moreStyles: [],
      warmupMinMs: truffle === "Interpreted" ? 4500 : 12000,
      maxFileBytes: 2 ** 31 - 9,
      syncIo: `${bridge}: java.nio on the JavaScript thread`,
      asyncIo: `${bridge}: java.nio on a pool of threads, one hand-over per file`,
    };
  }
  const moreStyles = [...(bun || deno ? ["native"] : []), "stream", "workers", "tuned"];
  if (bun) {
    return {
      version: bun,
      moreStyles,
      warmupMinMs: 300,
      // On macOS, Bun calls fsync(2), where Node, Deno, Java and Go call fcntl(F_FULLFSYNC).
      hasBufferedFsync: process.platform === "darwin",
      syncIo: CALLING_THREAD,
      asyncIo: "Bun's thread pool",
    };
  }
  if (deno) {
    const opensInline = deno.localeCompare("2.9.5", "en", { numeric: true }) < 0;
    const asyncIo = `Tokio's threads${opensInline ? ", but this Deno may open files on the JavaScript thread" : ""}`;
    return {
      version: deno,
      moreStyles,
      engine: `V8 ${v8}`,
      warmupMinMs: V8_WARM_UP_MS,
      syncIo: CALLING_THREAD,
      asyncIo,
    };
  }
  return {
    version: node,
    moreStyles,
    engine: `V8 ${v8}`,
    warmupMinMs: V8_WARM_UP_MS,
    maxFileBytes: 2 ** 31 - 1,
    syncIo: CALLING_THREAD,
    asyncIo: "libuv's thread pool",
  };
}

module.exports = { runtime };
