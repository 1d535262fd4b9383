const RUNNER = __dirname.slice(0, __dirname.lastIndexOf("/") + 1);
const GRAALJS_HAS =
  "GraalJS runs CommonJS files with no packages. Readbench gives it readFile, readdir, stat and copyFile of fs, util.promisify and SHA-256.";
const MISSING_FILE_ADVICE =
  "That file does not exist. If its source is TypeScript, import it by its .ts name, or give the reader the extension .ts.";

/** An error of the user's code. */
class Mistake extends Error {
  /** @param {string} kind one of the protocol's @param {string} message @param {string} [code] */
  constructor(kind, message, code) {
    super(message);
    this.mistake = kind;
    this.code = code;
  }
}

/** @param {string} kind @param {any} thrown @param {boolean} [isTypeScript] whether it came from loading TypeScript */
function mistakeOf(kind, thrown, isTypeScript = false) {
  if (thrown instanceof Mistake) return thrown;
  const stack = typeof thrown?.stack === "string" ? thrown.stack : "";
  const said = typeof thrown?.message === "string" ? thrown.message : String(thrown);
  // Bun keeps a compile error's place apart from its message.
  const place = thrown?.position ? `${thrown.position.file}:${thrown.position.line}` : "";
  const words = [place, stack.includes(said) ? "" : said, ...stack.split("\n")]
    .filter(
      (line) => line && !line.includes(RUNNER) && !/^\s+at .*(node:internal|ext:|\(native|<anonymous>\))/.test(line),
    )
    .filter((line) => !/^(node:internal|Require stack:)/.test(line))
    .join("\n");
  if (
    process.versions.graaljs &&
    /Cannot find module|is not (a function|a constructor|defined)|SyntaxError/.test(words)
  ) {
    return new Mistake("unsupported", `${words}\n${GRAALJS_HAS}`);
  }
  const needsAdvice = isTypeScript || /^ERR_(UNKNOWN_FILE_EXTENSION|UNSUPPORTED_TYPESCRIPT_SYNTAX)$/.test(thrown?.code);
  const advice = needsAdvice && require("./typescript.js").getAdvice(thrown);
  if (advice) return new Mistake("unsupported", `${words}\n${advice}`);
  const missing =
    /MODULE_NOT_FOUND$/.test(thrown?.code) || /not a dependency|Could not find (a matching )?package/.test(said);
  if (!missing) return new Mistake(kind, words, thrown?.code);
  if (/(?:find module|not found) ['"](?:\.|\/|file:)(?![^'"]*node_modules)/.test(said)) {
    return new Mistake(kind, `${words}\n${isTypeScript ? "" : MISSING_FILE_ADVICE}`.trim(), thrown?.code);
  }
  const aliasAdvice = isTypeScript ? `\n${require("./typescript.js").getAliasAdvice()}` : "";
  return new Mistake("no-package", words + aliasAdvice, thrown?.code);
}

/** Ends the run on what the code leaves uncaught or unsettled. @param {(mistake: Mistake) => void} report */
function watch(report) {
  process.on("uncaughtException", (error) => report(mistakeOf("thrown", error)));
  process.on("unhandledRejection", (error) => report(mistakeOf("thrown", error)));
  process.on("beforeExit", () => report(new Mistake("pending", "")));
}

module.exports = { Mistake, mistakeOf, RUNNER, watch };
