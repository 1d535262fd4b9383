const { read, list, stat, copy, open, fsync, close } = require("./calls.js");

/** @import { Options } from "./calls.js" */

/** @param {number} fd */
const fileHandle = (fd) => ({ fd, sync: () => fsync.promised(fd, ""), close: () => close.promised(fd, "") });

module.exports = {
  /** @param {string} path @param {Options} options */
  readFile: (path, options) => read.promised(path, "", options),
  /** @param {string} path @param {Options} options */
  readdir: (path, options) => list.promised(path, "", options),
  /** @param {string} path */
  stat: (path) => stat.promised(path, ""),
  /** @param {string} from @param {string} to */
  copyFile: (from, to) => copy.promised(from, to),
  /** @param {string} path @param {"r"} flags */
  open: (path, flags) => open.promised(path, flags).then(fileHandle),
};
