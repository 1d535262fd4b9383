// The JavaScript runner, for Node, Bun, Deno and the GraalJS embedding: runner.js JOB RESULT. See docs/protocol.md.
const fs = require("node:fs");
const { errorReply } = require("./errors.js");
const { readFields, writeFields } = require("./job.js");

/** @param {string} jobFile @param {string} resultFile */
async function main(jobFile, resultFile) {
  const fields = readFields(jobFile);
  // All that reporting an error needs is opened and loaded first, since a pass may leave no descriptor free.
  const replies = fs.openSync(resultFile, "w");
  const mistakes = fields.code ? require("./code/mistake.js") : undefined;
  /** @param {unknown} error */
  function exitWithError(error) {
    writeFields(replies, errorReply(mistakes?.mistakeOf("thrown", error) ?? error));
    process.exit(0);
  }
  mistakes?.watch(exitWithError);
  try {
    if (fields.task === "turns") await require("./turns.js").takeTurns(fields, replies);
    else if (fields.task === "run") writeFields(replies, await require("./measure.js").measure(fields));
    else writeFields(replies, await require("./describe.js").describe(fields));
  } catch (error) {
    exitWithError(error);
  }
  process.exit(0); // The user's code may leave timers and handles behind.
}

if (process.argv.length === 4) {
  main(process.argv[2], process.argv[3]);
} else {
  console.error("usage: runner.js JOB RESULT");
  process.exit(2);
}
