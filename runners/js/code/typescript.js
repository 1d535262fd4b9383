// Bun and Deno compile TypeScript. Node only strips its types, and resolves its imports as it does those of JavaScript.

const NOT_FOUND_CODES = ["MODULE_NOT_FOUND", "ERR_MODULE_NOT_FOUND", "ERR_UNSUPPORTED_DIR_IMPORT"];
const TSX_ADVICE = "run npm install tsx and add --flag node:--import=tsx";
const isNode = !(process.versions.bun || process.versions.deno || process.versions.graaljs);

/** Returns the files that tsc tries for a relative `specifier`, in order. @param {string} specifier */
function listCandidates(specifier) {
  if (/\.[cm]?js$/.test(specifier)) return [specifier.replace(/js$/, "ts")];
  return [".ts", ".js", "/index.ts", "/index.js"].map((suffix) => specifier.replace(/\/$/, "") + suffix);
}

/** @type {import("node:module").ResolveHookSync} */
function resolve(specifier, context, nextResolve) {
  const candidates = /^\.\.?(\/|$)/.test(specifier) ? listCandidates(specifier) : [];
  let firstError;
  for (const candidate of [specifier, ...candidates]) {
    try {
      return nextResolve(candidate, context);
    } catch (/** @type {any} */ error) {
      if (!NOT_FOUND_CODES.includes(error?.code)) throw error;
      firstError ??= error;
    }
  }
  throw firstError;
}

/** Node's errors, by code or message, for TypeScript that a compiler accepts. @type {[RegExp, string][]} */
const NODE_LIMITATIONS = [
  [/ERR_UNKNOWN_FILE_EXTENSION/, "Node loads .ts files from version 22.18, and no .tsx files"],
  [/ERR_UNSUPPORTED_TYPESCRIPT_SYNTAX/, "Node only strips types, so it runs no enum, namespace or parameter property"],
  [/ERR_UNSUPPORTED_NODE_MODULES_TYPE_STRIPPING/, "Node strips no types under node_modules"],
  [/ERR_IMPORT_ATTRIBUTE_MISSING/, 'Node imports JSON only with { type: "json" }'],
  [/does not provide an export named|Named export .* not found/, 'Node imports a type only with "import type"'],
  [/outside a module|Unexpected token 'export'/, 'Node compiles no import or export under "type": "commonjs"'],
  [/in ES module scope/, "Node does not compile a file with import or export to CommonJS"],
];

/** Returns the cause of an error from loading TypeScript and its fix, unless it is no limitation of Node. @param {any} error */
function getAdvice(error) {
  const limitation = NODE_LIMITATIONS.find(([pattern]) => pattern.test(`${error?.code} ${error?.message}`));
  return isNode && limitation ? `${limitation[1]}: ${TSX_ADVICE}, or use --runtime bun or deno.` : undefined;
}

/** Returns how to make this runtime apply path aliases. */
function getAliasAdvice() {
  if (process.versions.deno) return "If that is an alias, map it in deno.json and add --flag deno:--config=deno.json.";
  const fix = isNode ? TSX_ADVICE : "add --flag bun:--tsconfig-override=tsconfig.json";
  return `If that is an alias from tsconfig.json, ${fix}.`;
}

let areHooksRegistered = false;

/** Makes Node resolve relative imports as tsc does. */
function registerHooks() {
  if (isNode && !areHooksRegistered) require("node:module").registerHooks?.({ resolve });
  areHooksRegistered = true;
}

module.exports = { getAdvice, getAliasAdvice, registerHooks };
