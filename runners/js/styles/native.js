const call = process.versions.bun ? "bun" : "deno";

/** @type {import("../types.js").Style} */
module.exports = {
  ...require("./await.js"),
  call,
  facts: { api: call === "bun" ? "Bun.file with await" : "Deno.readFile with await" },
};
