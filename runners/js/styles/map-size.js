const { schedule } = require("./sync.js");

/** @import { Style } from "../types.js" */

/** @type {Style} */
module.exports = { schedule, answers: "sync", call: "map-size", facts: { api: "map.size", io: "none" } };
