// A style and an operation as a file of their own, put together from the very functions that are timed.
const fs = require("node:fs");

/** @import { Job, Operation, Style } from "./types.js" */

/** Its text, without type annotations or the indentation of its place. @param {Function} code */
function textOf(code) {
  const [first, ...rest] = code
    .toString()
    .replace(/\/\*\*.*?\*\/ ?/g, "")
    .replaceAll("(undefined)", "()")
    .split("\n");
  const indent = rest.at(-1)?.search(/\S/) ?? 0;
  const hanging = first.endsWith("=>") ? 2 : 0;
  return [first, ...rest.map((line) => line.slice(indent - hanging))].join("\n");
}

/** Returns the lines with which a file of the runner requires Node's modules. @param {string} file */
function readImportLines(file) {
  return fs.readFileSync(`${__dirname}/${file}.js`, "utf8").match(/^const .* = require\("node:.*/gm) ?? [];
}

/** `process.getBuiltinModule`, where this runtime has it, also works in an ES module. @param {string[]} importLines */
function printImports(importLines) {
  const text = [...new Set(importLines)].join("\n");
  return "getBuiltinModule" in process ? text.replaceAll("require(", "process.getBuiltinModule(") : text;
}

/** @param {Style} style */
function readEachOf(style) {
  return textOf(style.schedule(() => {}, 1));
}

/** Returns the source of the function that processes one path. @param {string} styleName @param {string} operationName */
function printCall(styleName, operationName) {
  /** @type {Style} */
  const style = require(`./styles/${styleName}.js`);
  /** @type {Operation} */
  const operation = require(`./operations/${operationName}.js`);
  const callName = operation.callName ?? "readFile";
  const call = textOf(require("./case.js").callOf({ ...style, adapt: undefined }, operation, /** @type {Job} */ ({})));
  const list = operation.lister ? textOf(operation.lister(() => {}, style.answers)) : "";
  return {
    callName,
    list,
    importLines: [...readImportLines(`styles/${styleName}`), ...readImportLines(`operations/${operationName}`)],
    declarations: [
      ...(operation.helpers ?? []).filter((helper) => (call + list).includes(helper.name)).map(textOf),
      `const ${callName} = ${style.adapt ? `${style.adapt.name}(${call})` : call};`,
    ],
  };
}

const DESCRIPTIONS = {
  readEach: "Calls consume(index, result) for each path.",
  list: "Returns the regular files below a directory.",
};

/**
 * Returns a file that declares only `name`, so that it conflicts with nothing in the program that it is pasted into.
 *
 * @param {keyof typeof DESCRIPTIONS} name
 * @param {string} functionSource
 * @param {string[]} importLines
 * @param {string[]} declarations what the function uses
 */
function printDeclaration(name, functionSource, importLines, declarations) {
  const body = [printImports(importLines), ...declarations, `return ${functionSource};`].filter(Boolean).join("\n\n");
  return `// ${DESCRIPTIONS[name]}
const ${name} = (() => {
${body.replace(/^(?=.)/gm, "  ")}
})();

// To export it from an ES module, write: export { ${name} };
if (typeof module === "object") module.exports.${name} = ${name};
`;
}

/** @param {string} styleName @param {string} operationName */
function print(styleName, operationName) {
  /** @type {Style} */
  const style = require(`./styles/${styleName}.js`);
  const { callName, list, importLines, declarations } = printCall(styleName, operationName);
  if (style.answers !== "sync")
    declarations.unshift("const limit = {limit}; // The maximum number of calls in flight.");
  const readEach = readEachOf(style).replaceAll("readFile(", `${callName}(`);
  return list
    ? printDeclaration("list", list, importLines, [...declarations, readEach])
    : printDeclaration("readEach", readEach, importLines, declarations);
}

module.exports = { print, printCall, printDeclaration, printImports, readEachOf, readImportLines, textOf };
