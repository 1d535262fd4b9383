const fs = require("node:fs");
const { readFile } = require("node:fs/promises");
const { folder, see, observe } = require("./observe.js");

observe(async () => {
  // Nothing writes to the pipes yet, so three of the four threads block, and the last must serve all the rest.
  const pipes = [0, 1, 2].map((number) => `${folder}/pipe${number}`);
  const blocked = pipes.map((pipe) => readFile(pipe, "utf8"));
  see("past blocked reads", await readFile(`${folder}/plain`, "utf8"));
  for (const pipe of pipes.reverse()) fs.writeFileSync(pipe, pipe.slice(-5));
  see("pipes", await Promise.all(blocked));

  // Pauses of many lengths catch the workers at every point on their way to sleep. A lost wake-up would hang.
  let bytes = 0;
  for (let round = 0; round < 3000; round++) {
    const reads = Array.from({ length: 1 + (round % 6) }, () => readFile(`${folder}/plain`));
    for (const contents of await Promise.all(reads)) bytes += contents.length;
    const until = process.hrtime.bigint() + BigInt((round % 61) * 1000);
    while (process.hrtime.bigint() < until);
  }
  see("bytes", bytes);
});
