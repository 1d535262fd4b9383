/** @import { Operation } from "../types.js" */

/** Some readers drop a byte order mark, and some keep it. @param {string} text */
function withoutBoms(text) {
  let start = 0;
  while (start < text.length && text.charCodeAt(start) === 0xfeff) start++;
  return start === 0 ? text : text.slice(start);
}

/** @type {Operation} */
module.exports = {
  calls: {
    sync: (fs) => (path) => fs.readFileSync(path, "utf8"),
    callback: (fs) => (path, callback) => fs.readFile(path, "utf8", callback),
    promise: (fs) => (path) => fs.readFile(path, "utf8"),
    "sync-decode": (fs) => (path) => fs.readFileSync(path).toString(),
    "await-decode": (fs) => async (path) => (await fs.readFile(path)).toString(),
    stream: (fs) => async (path) => {
      let text = "";
      for await (const chunk of fs.createReadStream(path, "utf8")) text += chunk;
      return text;
    },
    bun: () => (path) => Bun.file(path).text(),
    deno: () => (path) => Deno.readTextFile(path),
  },

  count(tally, index, /** @type {string} */ result) {
    const text = withoutBoms(result);
    const length = text.length;
    tally.add(index, length, length === 0 ? 0 : text.charCodeAt(0) | (text.charCodeAt(length - 1) << 16));
  },

  loadChecksum() {
    const { crc32 } = require("../crc32.js");
    return (text) => crc32(withoutBoms(text));
  },

  accept: (result) => (typeof result === "string" ? result : undefined),
};
