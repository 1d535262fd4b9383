const { createHash } = require("node:crypto");

/** @import { Operation } from "../types.js" */

/** @param {Uint8Array} bytes */
function sha256(bytes) {
  return createHash("sha256").update(bytes).digest("hex");
}

/** @type {Operation} */
module.exports = {
  ...require("./text.js"),
  calls: {
    sync: (fs) => (path) => sha256(fs.readFileSync(path)),
    callback: (fs) => (path, callback) =>
      fs.readFile(path, (error, bytes) => (error ? callback(error) : callback(null, sha256(bytes)))),
    promise: (fs) => (path) => fs.readFile(path).then(sha256),
    stream: (fs) => async (path) => {
      const hash = createHash("sha256");
      for await (const chunk of fs.createReadStream(path)) hash.update(chunk);
      return hash.digest("hex");
    },
  },
  callName: "hashFile",
  helpers: [sha256],
  holdsOnlyChunks: "stream",
};
