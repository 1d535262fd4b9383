const { Mistake, mistakeOf } = require("./mistake.js");

/** The first that the file has is used. */
const SHAPES = ["readEach", "readAll", "read"];

/** @typedef {(...values: any[]) => any} Call */

/** @param {string} file */
const isTypeScript = (file) => file.endsWith("ts");

/** Sets up the loader for `file`. JavaScript needs nothing, so its start-up is unaffected. @param {string} file */
function prepareLoader(file) {
  if (isTypeScript(file)) require("./typescript.js").registerHooks();
}

/**
 * @param {string} file @param {boolean} asModule
 * @returns {Promise<{shape: string, call: Call, list?: Call}>} `shape` is "list" if the file has nothing else
 */
async function loadCode(file, asModule) {
  let exported;
  prepareLoader(file);
  try {
    exported = asModule ? await require("./import.js").importFile(file) : require(file);
  } catch (error) {
    throw mistakeOf("not-loaded", error, isTypeScript(file));
  }
  const holders = [exported, exported?.default, exported?.default?.default];
  /** @param {string} name @returns {Call | undefined} */
  function named(name) {
    const holder = holders.find((each) => typeof each?.[name] === "function");
    return holder?.[name].bind(holder);
  }
  const list = named("list");
  for (const shape of SHAPES) {
    const call = named(shape);
    if (call) return { shape, call, list };
  }
  const call = holders.find((each) => typeof each === "function");
  if (call?.name === "list") return { shape: "list", call, list: call };
  if (call) return { shape: SHAPES.includes(call.name) ? call.name : "read", call, list };
  if (list) return { shape: "list", call: list, list };
  const names = holders.flatMap((each) => Object.keys(each ?? {})).filter((name) => name !== "default");
  throw new Mistake("no-function", `It exports ${[...new Set(names)].join(", ") || "nothing"}.`);
}

module.exports = { loadCode, prepareLoader };
