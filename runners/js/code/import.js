// The ES module loader reads asynchronously, which starts the I/O threads. So it is started in all cases or in none.

function startLoader() {
  return import("./blank.mjs");
}

/** @param {string} file @returns {Promise<any>} */
function importFile(file) {
  return import(require("node:url").pathToFileURL(file).href);
}

module.exports = { startLoader, importFile };
