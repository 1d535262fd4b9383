// Runs as: SCRIPT FOLDER OUTPUT. What a script sees goes to OUTPUT, to be compared between Node and the embedding.
const fs = require("node:fs");

const [folder, output] = process.argv.slice(2);
const seen = [];

function see(label, value) {
  seen.push(`${label}: ${JSON.stringify(value)}`);
}

function describeError(error) {
  const { code, syscall, path, dest, message } = error;
  return { isError: error instanceof Error, code, syscall, path, dest, message };
}

async function observe(script) {
  await script();
  fs.writeFileSync(output, `${seen.join("\n")}\n`);
}

module.exports = { folder, see, describeError, observe };
