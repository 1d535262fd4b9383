// Threads that read files into one buffer each. They talk through shared memory, and send no messages.
const fs = require("node:fs");
const { mix } = require("../tally.js");

/** Places in the shared words. Each thread's cursor has a cache line of its own. */
const WORD = { pass: 0, unfinished: 1, failed: 2, watched: 3, inFlight: 4, mostInFlight: 5, fingerprint: 6, crc: 7 };
const LINE = 16;
const CHUNK = 128 * 1024;

/** ext2 to ext4, XFS, Btrfs, F2FS, ZFS and tmpfs, where a short read is the end. Elsewhere, as on NFS, only zero is. */
const LOCAL = [0xef53, 0x58465342, 0x9123683e, 0xf2f52010, 0x2fc12fc1, 0x01021994];

class Reader {
  buffer = new Uint8Array(CHUNK);
  folder = "";
  local = false;

  /** @param {{paths: string[], threads: number, words: Int32Array, total: BigInt64Array}} shared */
  constructor({ paths, threads, words, total }) {
    this.paths = paths;
    this.threads = threads;
    this.words = words;
    this.total = total;
    this.batch = Math.min(32, Math.ceil(paths.length / (16 * threads)));
    /** @type {unknown} */
    this.error = undefined;
  }

  /** @param {number} share */
  startOf(share) {
    return Math.floor((this.paths.length * share) / this.threads);
  }

  /** A share of its own keeps a thread out of the others' folders. Then it helps them. @param {number} own */
  readShares(own) {
    for (let turn = 0; turn < this.threads; turn++) {
      const share = (own + turn) % this.threads;
      const end = this.startOf(share + 1);
      for (;;) {
        const start = Atomics.add(this.words, LINE * (share + 1), this.batch);
        if (start >= end) break;
        this.readBatch(start, Math.min(start + this.batch, end));
      }
    }
  }

  /** @param {number} start @param {number} end */
  readBatch(start, end) {
    const { words } = this;
    try {
      if (Atomics.load(words, WORD.failed) === 0) this.readFiles(start, end, Atomics.load(words, WORD.watched) === 1);
    } catch (error) {
      this.error = error;
      Atomics.store(words, WORD.failed, 1);
    }
    if (Atomics.sub(words, WORD.unfinished, end - start) === end - start) Atomics.notify(words, WORD.unfinished);
  }

  /** @param {number} start @param {number} end @param {boolean} watched */
  readFiles(start, end, watched) {
    const { buffer, paths, words } = this;
    let total = 0;
    let fingerprint = 0;
    for (let index = start; index < end; index++) {
      if (watched) this.enter();
      const descriptor = fs.openSync(paths[index], 0);
      let size = 0;
      let first = 0;
      let last = 0;
      let crc = 0;
      try {
        const least = this.isLocal(paths[index]) ? CHUNK : 1;
        for (let count = CHUNK; count >= least; size += count) {
          count = fs.readSync(descriptor, buffer, 0, CHUNK, null);
          if (count === 0) break;
          if (size === 0) first = buffer[0];
          last = buffer[count - 1];
          if (watched) crc = require("../crc32.js").crc32(buffer.subarray(0, count), crc);
        }
      } finally {
        fs.closeSync(descriptor);
      }
      total += size;
      fingerprint = (fingerprint + mix(index, size, first | (last << 8))) | 0;
      if (watched) {
        Atomics.add(words, WORD.crc, mix(index, size, crc));
        Atomics.sub(words, WORD.inFlight, 1);
      }
    }
    Atomics.add(this.total, 0, BigInt(total));
    Atomics.add(this.total, 1, BigInt(end - start));
    Atomics.add(words, WORD.fingerprint, fingerprint);
  }

  /** @param {string} path */
  isLocal(path) {
    const folder = path.slice(0, path.lastIndexOf("/") + 1);
    if (folder !== this.folder) {
      this.folder = folder;
      this.local = process.platform === "linux" && LOCAL.includes(fs.statfsSync?.(folder).type);
    }
    return this.local;
  }

  enter() {
    const busy = Atomics.add(this.words, WORD.inFlight, 1) + 1;
    Atomics.compareExchange(this.words, WORD.mostInFlight, busy - 1, busy);
  }
}

module.exports = { Reader, WORD, LINE };
