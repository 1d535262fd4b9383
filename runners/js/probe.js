// What the process still holds of a job's files after a pass, for the core's cache probe. Only Linux says.
const fs = require("node:fs");

/** @import { Job, Reply } from "./types.js" */

/** @param {string} descriptor @returns {string} its file's path; empty if it has been closed since it was listed */
function resolveDescriptor(descriptor) {
  try {
    return fs.readlinkSync(`/proc/self/fd/${descriptor}`);
  } catch {
    return "";
  }
}

/** @param {Job} job @returns {Reply} */
function describeHeldFiles(job) {
  if (process.platform !== "linux" || process.versions.graaljs) return {};
  return {
    verify_mapped: fs.readFileSync("/proc/self/maps", "utf8").includes(job.root),
    verify_open_files: fs.readdirSync("/proc/self/fd").filter((each) => job.paths.includes(resolveDescriptor(each)))
      .length,
  };
}

module.exports = { describeHeldFiles };
