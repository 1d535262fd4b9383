const { workerData } = require("node:worker_threads");
const { Reader, WORD } = require("./reader.js");

const reader = new Reader(workerData);
for (;;) {
  const pass = Atomics.load(reader.words, WORD.pass);
  reader.readShares(workerData.share);
  Atomics.wait(reader.words, WORD.pass, pass);
}
