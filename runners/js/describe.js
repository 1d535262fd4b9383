const fs = require("node:fs");
const os = require("node:os");
const { list } = require("./job.js");
const { print, readEachOf, textOf } = require("./print.js");
const { runtime } = require("./runtime.js");
const { openFilesLimit } = require("./usage.js");

/** @import { Fields, Operation, OwnStyle, Reply, Style } from "./types.js" */

/** In the order to show them. Each has a file of its name in styles/. */
const STYLES = [
  ...["sync", "callback", "promise", "await", "promisify", "sync-decode", "await-decode"],
  ...runtime().moreStyles,
  ...["object-keys", "map-size"],
];

/** @returns {[string, Operation][]} */
function operations() {
  return fs
    .readdirSync(`${__dirname}/operations`)
    .sort()
    .map((file) => [file.replace(".js", ""), require(`./operations/${file}`)]);
}

/** @param {string} name @returns {Reply} */
function describeStyle(name) {
  /** @type {Style | OwnStyle} */
  const style = require(`./styles/${name}.js`);
  if ("describe" in style) return style.describe(operations());
  const call = style.call ?? style.answers;
  const done = operations().filter(([, { calls }]) => calls[call]);
  const options = done.some(([, operation]) => !operation.isControl)
    ? [...(done.some(([, { lister }]) => lister) ? ["walk"] : []), "keep", "latency", "work", "failures"]
    : [];
  if (runtime().hasBufferedFsync && done.some(([op]) => op === "copy")) options.push("buffered-fsync");
  const unprinted = done.flatMap(([, { calls, takesIndex }]) => (takesIndex ? (calls[call] ?? []) : []));
  return {
    concurrency: style.answers === "sync" ? "one" : "any",
    supports: [...done.map(([op]) => op), ...options],
    streams: done.filter(([, { holdsOnlyChunks }]) => holdsOnlyChunks === call).map(([op]) => op),
    io: style.answers === "sync" ? runtime().syncIo : runtime().asyncIo,
    source: [readEachOf(style), ...unprinted.map(textOf)].join("\n\n"),
    ...Object.fromEntries(
      done.filter(([, operation]) => !operation.takesIndex).map(([op]) => [`file.${op}`, print(name, op)]),
    ),
    ...style.facts,
  };
}

/** @param {Fields} fields */
async function describe(fields) {
  const refusal = !process.versions.graaljs && require("./identify.js").refusal; // Not yet checked in a container.
  if (refusal) throw new Error(refusal);
  const here = runtime();
  /** @type {Reply} */
  const reply = {
    protocol: 2,
    version: here.version,
    engine: here.engine,
    cpus: os.availableParallelism(),
    open_files: openFilesLimit(),
    warmup_min_ms: here.warmupMinMs,
    shares_process: here.sharesProcess,
    max_file_bytes: here.maxFileBytes,
    no_limit: "Infinity",
    extra_turns: "stall,reading,verify",
  };
  for (const name of list(fields.env)) reply[`env.${name}`] = process.env[name];

  const { styles, facts } = fields.code
    ? await require("./code/describe.js").describe(
        fields.code,
        fields.samples ? fields.samples.split("\n") : [],
        operations(),
      )
    : { styles: Object.fromEntries(STYLES.map((name) => [name, describeStyle(name)])), facts: {} };
  for (const [name, style] of Object.entries(styles)) {
    for (const [key, value] of Object.entries({ group: "everyday", ...style })) reply[`style.${name}.${key}`] = value;
  }
  return { ...reply, ...facts, styles: Object.keys(styles) };
}

module.exports = { describe };
