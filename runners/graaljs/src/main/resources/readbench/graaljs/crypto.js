/** @param {string} algorithm */
function createHash(algorithm) {
  if (algorithm !== "sha256") throw new TypeError(`Unknown digest: ${algorithm}`);
  const state = host.sha256();
  const hash = {
    /** @param {Uint8Array} bytes */
    update(bytes) {
      state.update(bytes.buffer, bytes.byteOffset, bytes.length);
      return hash;
    },

    /** @param {string} encoding */
    digest(encoding) {
      if (encoding !== "hex") throw new TypeError(`Unknown encoding: ${encoding}`);
      return state.hex();
    },
  };
  return hash;
}

module.exports = { createHash };
