// Does a little of every kind of work, so that GraalJS's AOT cache holds its classes: aot-training.js TEMPORARY_FILE
const fs = require("node:fs");
const { measure } = require("./measure.js");

const COUNT = 50;

/** @param {string} paths */
async function train(paths) {
  fs.writeFileSync(paths, `${__dirname}/package.json\0`.repeat(COUNT));
  const job = { paths, count: `${COUNT}`, concurrency: "4", latency_ms: "0", work: "0", verify: "true", stall: "true" };
  for (const file of fs.readdirSync(`${__dirname}/operations`)) {
    if (!require(`./operations/${file}`).accept) continue;
    const op = file.replace(".js", "");
    for (const style of ["sync", "callback", "promise", "await"]) await measure({ ...job, op, style });
  }
  await require("./describe.js").describe({});
  require("./turns.js");
}

train(process.argv[2]).then(() => process.exit(0));
