/** @param {Uint8Array | string} data */
const crc32 = (data) =>
  typeof data === "string"
    ? host.crc32OfText(data.toWellFormed())
    : host.crc32(data.buffer, data.byteOffset, data.length);

module.exports = { crc32 };
