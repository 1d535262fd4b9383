const zlib = require("node:zlib");

/** For Node before 20.15, whose zlib has none. @param {Uint8Array} bytes @param {number} before */
function slowCrc32(bytes, before) {
  table ??= Int32Array.from({ length: 256 }, (_, byte) => {
    let entry = byte;
    for (let bit = 0; bit < 8; bit++) entry = (entry >>> 1) ^ (entry & 1 ? 0xedb88320 : 0);
    return entry;
  });
  let crc = ~before;
  for (let at = 0; at < bytes.length; at++) crc = (crc >>> 8) ^ table[(crc ^ bytes[at]) & 255];
  return ~crc >>> 0;
}

/** @type {Int32Array | undefined} */
let table;

/** Of the bytes, or of a string in UTF-8. @param {Uint8Array | string} data @param {number} [before] that of earlier chunks */
function crc32(data, before = 0) {
  // An older Deno returns a signed checksum, and takes only an unsigned one.
  if (zlib.crc32) return zlib.crc32(data, before) >>> 0;
  return slowCrc32(typeof data === "string" ? Buffer.from(data) : data, before);
}

module.exports = { crc32 };
