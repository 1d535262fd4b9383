const fs = require("node:fs");

/** @type {import("../types.js").Style} */
module.exports = {
  ...require("./await.js"),
  call: "stream",
  fs,
  facts: { api: "fs.createReadStream with for await", default: false },
};
