/** @import { Dirent } from "node:fs" */
/** @import { Operation } from "../types.js" */

/** @param {string} folder @param {Dirent[]} entries @param {string[]} files @param {string[]} folders */
function addEntries(folder, entries, files, folders) {
  for (const entry of entries) {
    if (entry.isFile()) files.push(folder + entry.name);
    else if (entry.isDirectory()) folders.push(`${folder}${entry.name}/`);
  }
}

/** @type {Operation} */
module.exports = {
  calls: {
    sync: (fs) => (path) => fs.readdirSync(path, { withFileTypes: true }),
    callback: (fs) => (path, callback) => fs.readdir(path, { withFileTypes: true }, callback),
    promise: (fs) => (path) => fs.readdir(path, { withFileTypes: true }),
  },
  callName: "readFolder",
  helpers: [addEntries],

  lister: (readEach, answers) =>
    answers === "sync"
      ? function list(root) {
          /** @type {string[]} */ const files = [];
          for (let folders = [`${root}/`]; folders.length > 0; ) {
            /** @type {string[]} */ const below = [];
            readEach(folders, (index, entries) => addEntries(folders[index], entries, files, below));
            folders = below;
          }
          return files;
        }
      : async function list(root) {
          /** @type {string[]} */ const files = [];
          for (let folders = [`${root}/`]; folders.length > 0; ) {
            /** @type {string[]} */ const below = [];
            await readEach(folders, (index, entries) => addEntries(folders[index], entries, files, below));
            folders = below;
          }
          return files;
        },

  count: (tally, index) => tally.add(index, 0, 0),
};
