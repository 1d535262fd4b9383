// A walk before reading: the list operation, in only those folders that lead to the job's files.

const { callOf } = require("./case.js");
const listOperation = require("./operations/list.js");

/** @import { Dirent } from "node:fs" */
/** @import { Job, ReadEach, Style } from "./types.js" */

/** The job's paths, arranged for look-up. Folders end with a slash. */
class Tree {
  /** @param {string[]} paths */
  constructor(paths) {
    /** @type {Map<string, number[]>} */
    this.indexes = new Map();
    /** @type {Set<string>} */
    this.folders = new Set();
    paths.forEach((path, index) => {
      const repeats = this.indexes.get(path);
      if (repeats) repeats.push(index);
      else this.indexes.set(path, [index]);
      for (let slash = path.lastIndexOf("/"); slash > 0; slash = path.lastIndexOf("/", slash - 1)) {
        const folder = path.slice(0, slash + 1);
        if (this.folders.has(folder)) break;
        this.folders.add(folder);
      }
    });
  }
}

/**
 * Returns a function that lists the tree, and then calls `read` with the sorted indexes that it found.
 *
 * @param {Style} style @param {Job} job
 * @returns {(read: (found: number[]) => ReturnType<ReadEach>) => ReturnType<ReadEach>}
 */
function walker(style, job) {
  const tree = new Tree(job.paths);
  const readEach = style.schedule(callOf(style, listOperation, job), job.concurrency);
  /** @param {string} folder @param {Dirent[]} entries */
  const wanted = (folder, entries) =>
    entries.filter((entry) => !entry.isDirectory() || tree.folders.has(`${folder}${entry.name}/`));
  const list = listOperation.lister?.(
    (folders, consume) => readEach(folders, (at, entries) => consume(at, wanted(folders[at], entries))),
    style.answers,
  );
  /** @param {string[]} paths */
  const indexesOf = (paths) => paths.flatMap((path) => tree.indexes.get(path) ?? []).sort((a, b) => a - b);
  return (read) => {
    const paths = list?.(job.root) ?? [];
    return Array.isArray(paths) ? read(indexesOf(paths)) : paths.then((found) => read(indexesOf(found)));
  };
}

module.exports = { walker };
