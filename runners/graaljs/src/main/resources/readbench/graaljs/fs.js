const { read, write, writeOpen, list, stat, copy, remove, open, readSome, fsync, close } = require("./calls.js");

/** @import { Options } from "./calls.js" */
/** @typedef {(error: Error | null, answer?: unknown) => void} Callback */

/** The callback form of a call whose options may be left out. @param {typeof read} call */
function withOptions(call) {
  /** @param {string} path @param {Options | Callback} options @param {Callback} callback */
  return (path, options, callback) => {
    if (typeof options === "function") call.later(path, "", undefined, options);
    else call.later(path, "", options, callback);
  };
}

/** @param {string} path @param {{force?: boolean}} [options] */
function rmSync(path, options) {
  try {
    remove.now(path, "");
  } catch (error) {
    if (!options?.force || /** @type {NodeJS.ErrnoException} */ (error).code !== "ENOENT") throw error;
  }
}

/** @param {string} path @param {{throwIfNoEntry?: boolean}} [options] */
function statSync(path, options) {
  try {
    return stat.now(path, "");
  } catch (error) {
    if (options?.throwIfNoEntry !== false || /** @type {NodeJS.ErrnoException} */ (error).code !== "ENOENT")
      throw error;
  }
}

/** @param {number} fd @param {Uint8Array} buffer */
function readSync(fd, buffer) {
  const bytes = /** @type {Uint8Array} */ (readSome.now(fd, `${buffer.length}`));
  buffer.set(bytes);
  return bytes.length;
}

module.exports = {
  readFile: withOptions(read),
  /** @param {string} path @param {Options} options */
  readFileSync: (path, options) => read.now(path, "", options),

  stat: withOptions(stat),
  statSync,
  readdir: withOptions(list),
  /** @param {string} path @param {Options} options */
  readdirSync: (path, options) => list.now(path, "", options),

  /** @param {string} from @param {string} to @param {Callback} callback */
  copyFile: (from, to, callback) => copy.later(from, to, undefined, callback),
  /** @param {string} from @param {string} to */
  copyFileSync: (from, to) => copy.now(from, to),

  /** @param {string} path @param {"r"} flags @param {Callback} callback */
  open: (path, flags, callback) => open.later(path, flags, undefined, callback),
  /** @param {string} path @param {"r" | "w"} flags */
  openSync: (path, flags) => open.now(path, flags),

  /** @param {number} fd @param {Callback} callback */
  fsync: (fd, callback) => fsync.later(fd, "", undefined, callback),
  /** @param {number} fd */
  fsyncSync: (fd) => fsync.now(fd, ""),

  /** @param {number} fd @param {Callback} callback */
  close: (fd, callback) => close.later(fd, "", undefined, callback),
  /** @param {number} fd */
  closeSync: (fd) => close.now(fd, ""),

  /** @param {string | number} file a path or a descriptor @param {string} text */
  writeFileSync: (file, text) => (typeof file === "number" ? writeOpen : write).now(file, text),
  get promises() {
    return require("./fs-promises.js");
  },
  readSync,
  rmSync,
};
