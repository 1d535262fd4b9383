// CommonJS: built-in modules by name, and files by a relative or absolute path.

/** @type {Record<string, string | undefined>} */
const BUILT_IN = {
  "node:crypto": "crypto.js",
  "node:fs": "fs.js",
  "node:fs/promises": "fs-promises.js",
  "node:os": "os.js",
  "node:util": "util.js",
  "node:zlib": "zlib.js",
};

/** @type {Map<string, {exports: any}>} */
const loaded = new Map();

/** @param {string} key @param {(module: {exports: any}) => void} evaluate */
function once(key, evaluate) {
  let module = loaded.get(key);
  if (!module) {
    module = { exports: {} };
    loaded.set(key, module);
    try {
      evaluate(module);
    } catch (error) {
      loaded.delete(key);
      throw error;
    }
  }
  return module.exports;
}

/** @param {string} id */
function requireBuiltIn(id) {
  const name = id.slice(id.lastIndexOf("/") + 1);
  return once(name, (module) => host.compileBuiltIn(name)(module, module.exports, requireBuiltIn, "", host));
}

/** @param {string} id */
function notFound(id) {
  return Object.assign(new Error(`Cannot find module '${id}'`), { code: "MODULE_NOT_FOUND" });
}

/** @param {string} path @param {string} id */
function sourceOf(path, id) {
  try {
    return requireBuiltIn("fs.js").readFileSync(path, "utf8");
  } catch (error) {
    throw /** @type {NodeJS.ErrnoException} */ (error).code === "ENOENT" ? notFound(id) : error;
  }
}

/** @param {string} from the folder of the module that asks @param {string} id */
function requireFrom(from, id) {
  const builtIn = BUILT_IN[id] ?? BUILT_IN[`node:${id}`];
  if (builtIn) return requireBuiltIn(builtIn);
  if (!id.startsWith(".") && !id.startsWith("/")) throw notFound(id);
  const path = host.process.resolve(from, id.endsWith("js") ? id : `${id}.js`);
  const folder = host.process.resolve(path, "..");
  return once(path, (module) =>
    host.compile(path, sourceOf(path, id))(module, module.exports, requireFrom.bind(null, folder), folder),
  );
}

module.exports = function runScript() {
  const { setTimeout, setImmediate, wait } = requireBuiltIn("timers.js");
  Object.assign(globalThis, { setTimeout, setImmediate, process: requireBuiltIn("process.js") });
  Atomics.wait = wait;
  requireFrom("", process.argv[1]);
};
