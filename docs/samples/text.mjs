// One file's text, for --op text. This is asynchronous, so Readbench tries it at each --concurrency.
import { readFile } from "node:fs/promises";

/** @param {string} path */
export default (path) => readFile(path, "utf8");
