// The protocol's key=value files. No regular expressions here: GraalJS would load their engine during start-up.
const fs = require("node:fs");

/** @import { Fields, Reply } from "./types.js" */

/** @typedef {ReturnType<typeof toJob>} Job */

/** @param {string} file */
function readFields(file) {
  /** @type {Fields} */
  const fields = {};
  for (const line of fs.readFileSync(file, "utf8").split("\n")) {
    const equals = line.indexOf("=");
    if (equals <= 0) continue;
    const betweenBackslashes = line.slice(equals + 1).split("\\\\");
    fields[line.slice(0, equals)] = betweenBackslashes.map((part) => part.replaceAll("\\n", "\n")).join("\\");
  }
  return fields;
}

/** @param {string | number} file a path or a descriptor @param {Reply} result keys without a value are left out */
function writeFields(file, result) {
  const lines = Object.entries(result)
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => `${key}=${String(value).replaceAll("\\", "\\\\").replaceAll("\n", "\\n")}\n`);
  fs.writeFileSync(file, `${lines.join("")}\n`);
}

/** @param {string | undefined} value */
function list(value) {
  return value ? value.split(",") : [];
}

/** @param {Fields} fields @param {boolean} usesFiles */
function toJob(fields, usesFiles) {
  const paths = usesFiles ? fs.readFileSync(fields.paths, "utf8").split("\0") : [];
  paths.pop();
  return {
    op: fields.op,
    paths,
    count: Number(fields.count),
    concurrency: Number(fields.concurrency),
    walk: fields.walk === "true",
    root: fields.root === "/" ? "" : fields.root,
    keep: fields.keep === "true",
    latencyMs: Number(fields.latency_ms),
    work: Number(fields.work),
    fail: fields.fail ? new Set(list(fields.fail).map(Number)) : undefined,
    bail: fields.bail === "true",
    copyPrefix: `${fields.copies}/`,
    fsync: fields.fsync === "true",
    keys: Number(fields.keys),
    verify: fields.verify === "true",
    stall: fields.stall === "true",
    itemize: fields.itemize === "true",
    countsInFlight: fields.task !== "turns" && fields.count_in_flight !== "false",
    probe: fields.probe === "true",
  };
}

module.exports = { readFields, writeFields, list, toJob };
