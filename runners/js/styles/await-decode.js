const fs = require("node:fs/promises");

/** @type {import("../types.js").Style} */
module.exports = {
  ...require("./await.js"),
  call: "await-decode",
  fs,
  facts: { api: "fs.promises.readFile with await, then toString", default: false },
};
