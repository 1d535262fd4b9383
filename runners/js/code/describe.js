const { loadCode, prepareLoader } = require("./load.js");
const { Mistake, mistakeOf, RUNNER } = require("./mistake.js");

/** @import { Operation, Reply } from "../types.js" */

const MAX_SAMPLING_MS = 2000;

/** Only Node's own check says where an ES module's syntax is wrong. @param {string} file */
function checkSyntax(file) {
  if (process.versions.graaljs || process.versions.bun || process.versions.deno || !/\.m?js$/.test(file)) return;
  const check = require("node:child_process").spawnSync(process.execPath, ["--check", file], { encoding: "utf8" });
  if (check.status === 1) throw mistakeOf("not-loaded", check.stderr.replace(/\n+ +at [\s\S]*/, ""));
}

/** Whether the file needs `import`. @param {string} file */
function isModule(file) {
  try {
    return require(file)?.[Symbol.toStringTag] === "Module";
  } catch (error) {
    const { code, name } = /** @type {NodeJS.ErrnoException} */ (error);
    const mayImport = /^ERR_REQUIRE_/.test(code ?? "") || /\.(mjs|[cm]?ts)$/.test(file) || name === "TypeError";
    if (name === "SyntaxError") checkSyntax(file);
    if (process.versions.graaljs || !mayImport) throw mistakeOf("not-loaded", error);
    return true;
  }
}

/**
 * Only a call can tell, since a plain function may return a promise, and may do so for only some files.
 *
 * @param {(path: string) => any} read @param {string[]} samplePaths files of the workloads
 */
function isAsynchronous(read, samplePaths) {
  const deadline = Date.now() + MAX_SAMPLING_MS;
  for (const path of samplePaths) {
    let answer;
    try {
      answer = read(path);
    } catch {
      // The first pass reports the error.
    }
    if (answer === undefined && read.length > 1) throw new Mistake("got-nothing", "read takes a second argument.");
    if (typeof answer?.then === "function") {
      answer.then(undefined, () => {});
      return true;
    }
    if (Date.now() > deadline) break;
  }
  return false;
}

/**
 * Returns the modules that the runtime lists as loaded, less the runner's, one a line and relative to the directory of
 * `file`. GraalJS lists none.
 *
 * @param {string} file @param {string[]} preloadedFiles
 */
function listLoadedFiles(file, preloadedFiles) {
  return Object.keys(require.cache ?? {})
    .filter((path) => path.startsWith("/") && !path.startsWith(RUNNER) && !preloadedFiles.includes(path))
    .map((path) => require("node:path").relative(`${file}/..`, path))
    .join("\n");
}

/** @param {string} file @param {string[]} samplePaths @param {[string, Operation][]} operations @returns {Promise<{styles: Record<string, Reply>, facts: Reply}>} */
async function describe(file, samplePaths, operations) {
  const preloadedFiles = Object.keys(require.cache ?? {});
  prepareLoader(file);
  const asModule = isModule(file);
  const { shape, call, list } = await loadCode(file, asModule);
  const loadedFiles = listLoadedFiles(file, preloadedFiles);
  const asynchronous = shape === "read" && isAsynchronous(call, samplePaths);
  const done = operations
    .filter(([, operation]) => (operation.lister ? list : shape !== "list" && operation.accept))
    .map(([name]) => name);
  return {
    styles: {
      [`${asModule ? "module" : "code"}${asynchronous ? "-async" : ""}`]: {
        concurrency: shape !== "read" ? "auto" : asynchronous ? "any" : "one",
        supports: [...done, "walk", "keep", "work", ...(shape === "read" ? ["latency", "failures"] : [])],
        api: shape,
        io: "",
        source: "",
      },
    },
    facts: { shares_process: undefined, loaded_files: loadedFiles, "job.es_modules": asModule || undefined },
  };
}

module.exports = { describe };
