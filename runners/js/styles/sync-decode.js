const fs = require("node:fs");

/** @type {import("../types.js").Style} */
module.exports = {
  ...require("./sync.js"),
  call: "sync-decode",
  fs,
  facts: { api: "fs.readFileSync, then toString", default: false },
};
