/** @import { Operation } from "../types.js" */

const PAGE_BYTES = 4096;

/** @type {Operation} */
module.exports = {
  calls: {
    sync: (fs) => (path) => fs.readFileSync(path),
    callback: (fs) => (path, callback) => fs.readFile(path, callback),
    promise: (fs) => (path) => fs.readFile(path),
    stream: (fs) => async (path) => {
      const chunks = [];
      for await (const chunk of fs.createReadStream(path)) chunks.push(chunk);
      return Buffer.concat(chunks);
    },
    bun: () => (path) =>
      Bun.file(path)
        .arrayBuffer()
        .then((bytes) => Buffer.from(bytes)),
    deno: () => (path) =>
      Deno.readFile(path).then((bytes) => Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length)),
  },

  count(tally, index, /** @type {Uint8Array} */ bytes) {
    const size = bytes.length;
    // A memory mapping reads a page only when it is accessed. The sample covers the first page and the last.
    for (let offset = PAGE_BYTES; offset < size; offset += PAGE_BYTES) tally.sink ^= bytes[offset];
    tally.add(index, size, size === 0 ? 0 : bytes[0] | (bytes[size - 1] << 8));
  },

  loadChecksum: () => require("../crc32.js").crc32,

  accept(result) {
    if (ArrayBuffer.isView(result)) {
      return result instanceof Uint8Array
        ? result
        : new Uint8Array(result.buffer, result.byteOffset, result.byteLength);
    }
    return result instanceof ArrayBuffer || result instanceof SharedArrayBuffer ? new Uint8Array(result) : undefined;
  },
};
