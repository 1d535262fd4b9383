// One file's bytes. This is not asynchronous, so Readbench calls it for one file after another.
const fs = require("node:fs");

/** @param {string} path */
exports.read = (path) => fs.readFileSync(path);
