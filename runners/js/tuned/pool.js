// The calling thread, which reads too, and a worker for each further core.
const { availableParallelism } = require("node:os");
const { Worker } = require("node:worker_threads");
const { LINE, Reader, WORD } = require("./reader.js");

class Pool {
  /** @param {string[]} paths */
  constructor(paths) {
    const threads = Math.min(availableParallelism(), 32, paths.length);
    const words = new Int32Array(new SharedArrayBuffer(4 * LINE * (threads + 1)));
    const shared = { paths, threads, words, total: new BigInt64Array(new SharedArrayBuffer(16)) };
    this.reader = new Reader(shared);
    words.fill(paths.length, LINE);
    for (let share = 1; share < threads; share++) {
      new Worker(`${__dirname}/worker.js`, { workerData: { ...shared, share } }).unref();
    }
  }

  /** @param {import("../pass.js").Pass} pass */
  run(pass) {
    const { reader } = this;
    const { words, total, paths } = reader;
    words.fill(0, WORD.failed, LINE);
    total.fill(0n);
    Atomics.store(words, WORD.watched, Number(pass.watched));
    Atomics.store(words, WORD.unfinished, paths.length);
    for (let share = 0; share < reader.threads; share++)
      Atomics.store(words, LINE * (share + 1), reader.startOf(share));
    Atomics.add(words, WORD.pass, 1);
    Atomics.notify(words, WORD.pass);

    reader.readShares(0);
    for (let left = Atomics.load(words, WORD.unfinished); left > 0; left = Atomics.load(words, WORD.unfinished)) {
      Atomics.wait(words, WORD.unfinished, left);
    }
    if (words[WORD.failed] === 1) {
      // A worker's error cannot cross shared memory, so this thread reads the files again to get it.
      if (!reader.error) reader.readFiles(0, paths.length, false);
      throw reader.error ?? new Error("a worker could not read a file");
    }
    Object.assign(pass.tally, {
      total: Number(total[0]),
      files: Number(total[1]),
      fingerprint: words[WORD.fingerprint],
    });
    pass.crc = words[WORD.crc] >>> 0;
    pass.mostInFlight = words[WORD.mostInFlight];
  }
}

exports.Pool = Pool;
