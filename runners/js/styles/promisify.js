const fs = require("node:fs");
const { promisify } = require("node:util");
const { schedule } = require("./await.js");

/** @import { Style } from "../types.js" */

/** @type {Style} */
module.exports = {
  schedule,
  answers: "promise",
  call: "callback",
  fs,
  adapt: promisify,
  facts: { api: "util.promisify(fs.readFile) with await", default: false },
};
