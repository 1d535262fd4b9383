const { schedule } = require("./sync.js");

/** @import { Style } from "../types.js" */

/** @type {Style} */
module.exports = {
  schedule,
  answers: "sync",
  call: "object-keys",
  facts: { api: "Object.keys(object).length", io: "none" },
};
