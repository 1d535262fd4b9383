const fs = require("node:fs");
const { Pool } = require("../tuned/pool.js");

/** @type {Pool | undefined} */
let pool;

/** @type {import("../types.js").OwnStyle} */
module.exports = {
  caseOf: (job, operation) => ({
    job,
    operation,
    prepare: (pass) => () => {
      pool ??= new Pool(job.paths);
      pool.run(pass);
    },
  }),

  describe: () => ({
    group: "tuned",
    concurrency: "auto",
    supports: "read",
    api: "fs.openSync and fs.readSync into reused buffers",
    io: "system calls on the JavaScript thread, and on a worker thread for each further core",
    source: ["pool", "reader", "worker"]
      .map((file) => fs.readFileSync(`${__dirname}/../tuned/${file}.js`, "utf8"))
      .join("\n"),
  }),
};
