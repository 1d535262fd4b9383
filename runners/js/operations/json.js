/** @import { Operation } from "../types.js" */

/** @param {string} text */
function parse(text) {
  return JSON.parse(text.charCodeAt(0) === 0xfeff ? text.slice(1) : text); // It refuses a byte order mark.
}

/** Visits every value, which also forces a lazily parsed document. @param {unknown} value @param {{count: number, length: number}} strings */
function addStrings(value, strings) {
  if (typeof value === "string") {
    strings.count++;
    strings.length += value.length;
  } else if (typeof value === "object" && value !== null) {
    const children = Array.isArray(value) ? value : value instanceof Map ? [...value.values()] : Object.values(value);
    for (const child of children) addStrings(child, strings);
  }
  return strings;
}

/** @param {any} value */
function clearDeeply(value) {
  if (typeof value !== "object") return;
  for (const key in value) {
    clearDeeply(value[key]);
    Reflect.deleteProperty(value, key);
  }
}

/** @type {Operation} */
module.exports = {
  calls: {
    sync: (fs) => (path) => parse(fs.readFileSync(path, "utf8")),
    callback: (fs) => (path, callback) =>
      fs.readFile(path, "utf8", (error, text) => {
        if (error) return callback(error);
        let document;
        try {
          document = parse(text);
        } catch (syntaxError) {
          return callback(syntaxError);
        }
        callback(null, document);
      }),
    promise: (fs) => (path) => fs.readFile(path, "utf8").then(parse),
    "sync-decode": (fs) => (path) => parse(fs.readFileSync(path).toString()),
    "await-decode": (fs) => async (path) => parse((await fs.readFile(path)).toString()),
    bun: () => (path) => Bun.file(path).json(),
    deno: () => (path) => Deno.readTextFile(path).then(parse),
  },
  helpers: [parse],

  count(tally, index, document) {
    const strings = addStrings(document, { count: 0, length: 0 });
    tally.add(index, strings.length, strings.count);
  },

  loadChecksum: () => require("../digest.js").computeDigest,

  clearResult: clearDeeply,

  accept: (result) => (result instanceof Uint8Array || result instanceof Promise ? undefined : result),
};
