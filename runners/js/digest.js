// The canonical digest of a result. docs/protocol.md defines it.
const { crc32 } = require("./crc32.js");
const { mix } = require("./tally.js");

const TAG = { null: 0, boolean: 1, number: 2, string: 3, bytes: 4, list: 5, entry: 6, map: 7, element: 8, set: 9 };
const MAX_DEPTH = 1000;
const CANONICAL_NAN_HIGH_BITS = 0x7ff80000;

const doubleBits = new DataView(new ArrayBuffer(8));

/** @param {number} value */
function digestNumber(value) {
  if (Number.isNaN(value)) return mix(TAG.number, CANONICAL_NAN_HIGH_BITS, 0);
  doubleBits.setFloat64(0, value === 0 ? 0 : value);
  return mix(TAG.number, doubleBits.getInt32(0), doubleBits.getInt32(4));
}

/** @param {object} value @param {number} depth of the value's children */
function digestObject(value, depth) {
  if (depth > MAX_DEPTH) throw new RangeError(`a result is nested more than ${MAX_DEPTH} levels deep`);
  let hash = 0;
  if (Array.isArray(value)) {
    for (const element of value) hash = mix(TAG.list, hash, computeDigest(element, depth));
    return mix(TAG.list, hash, value.length);
  }
  if (value instanceof Uint8Array) return mix(TAG.bytes, crc32(value), 0);
  if (value instanceof ArrayBuffer) return computeDigest(new Uint8Array(value));
  if (value instanceof Set) {
    for (const element of value) hash = (hash + mix(TAG.element, computeDigest(element, depth), 0)) | 0;
    return mix(TAG.set, hash, value.size);
  }
  const entries = value instanceof Map ? [...value] : Object.entries(value);
  for (const entry of entries) {
    hash = (hash + mix(TAG.entry, computeDigest(entry[0], depth), computeDigest(entry[1], depth))) | 0;
  }
  return mix(TAG.map, hash, entries.length);
}

/** @param {unknown} value @param {number} [depth] the number of enclosing containers @returns {number} a signed 32-bit integer */
function computeDigest(value, depth = 0) {
  if (typeof value === "string") return mix(TAG.string, crc32(value), 0);
  if (typeof value === "number" || typeof value === "bigint") return digestNumber(Number(value));
  if (typeof value === "boolean") return mix(TAG.boolean, Number(value), 0);
  if (value === null || value === undefined) return mix(TAG.null, 0, 0);
  if (typeof value === "object") return digestObject(value, depth + 1);
  throw new TypeError(`a result contains a ${typeof value}, which has no digest`);
}

module.exports = { computeDigest };
