// Prints the path of the runtime's own executable, and why it is too old if it is. It must run on any version,
// so it loads no module and uses no recent syntax.
const OLDEST = { node: "18.14.0", bun: "1.2.23", deno: "2.3.1" };

// Deno 1 has no process.
const deno = typeof Deno === "undefined" ? undefined : Deno;

/** @returns {{name: keyof typeof OLDEST, version: string, executable: string}} */
function current() {
  if (deno) return { name: "deno", version: deno.version.deno, executable: deno.execPath() };
  const name = process.versions.bun ? "bun" : "node";
  return { name, version: String(process.versions[name]), executable: process.execPath };
}

/** @param {string} version */
function rank(version) {
  return version.split(".", 3).reduce((sum, part) => sum * 1000 + Number.parseInt(part, 10), 0);
}

const found = current();
const tooOld = rank(found.version) < rank(OLDEST[found.name]);
const refusal = tooOld && `${found.name} ${found.version} is too old: Readbench needs ${OLDEST[found.name]} or later`;
console.log(refusal ? `too_old=${refusal}` : `executable=${found.executable}`);
if (typeof module !== "undefined") module.exports = { refusal };
