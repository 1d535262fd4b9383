// Prints the ratio of two identical readers' mean times, as a library measures it: libraries.mjs LIBRARY FOLDER MS
import fs from "node:fs";
import { measure } from "mitata";
import { Bench } from "tinybench";

const [library, folder, totalMs] = process.argv.slice(2);
const paths = fs
  .readdirSync(folder, { recursive: true, encoding: "utf8" })
  .map((name) => `${folder}/${name}`)
  .filter((path) => fs.statSync(path).isFile());
const WARMUP_MS = 250;
const eachMs = (Number(totalMs) - performance.now()) / 2;

const reader = () => () => {
  let bytes = 0;
  for (const path of paths) bytes += fs.readFileSync(path).length;
  return bytes;
};

/** @type {number[]} */
const means = [];
if (library === "mitata") {
  for (const read of [reader(), reader()]) means.push((await measure(read, { min_cpu_time: eachMs * 1e6 })).avg);
} else {
  const bench = new Bench({ time: eachMs - WARMUP_MS, warmupTime: WARMUP_MS }).add("a", reader()).add("b", reader());
  for (const { result } of await bench.run())
    means.push(result.state === "completed" ? result.latency.mean : Number.NaN);
}
console.log(String(means[1] / means[0]));
