/** A file's contents: a view of the Java array that they were read into. */
class Buffer extends Uint8Array {
  #bytes;

  /** @param {HostBytes} bytes */
  constructor(bytes) {
    super(new ArrayBuffer(/** @type {any} */ (bytes)));
    this.#bytes = bytes;
  }

  /** Slices and the like are plain arrays. */
  static get [Symbol.species]() {
    return Uint8Array;
  }

  /** @override */
  toString(encoding = "utf8") {
    if (encoding !== "utf8" && encoding !== "utf-8") throw new TypeError(`Unknown encoding: ${encoding}`);
    return host.decode(this.#bytes);
  }
}

module.exports = { Buffer };
