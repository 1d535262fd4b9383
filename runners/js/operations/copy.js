/** @import { Operation } from "../types.js" */

/** @type {Operation} */
module.exports = {
  takesIndex: true,
  calls: {
    sync: (fs, job) => (index) => {
      const to = job.copyPrefix + index;
      fs.copyFileSync(job.paths[index], to);
      if (!job.fsync) return;
      const fd = fs.openSync(to, "r");
      try {
        fs.fsyncSync(fd);
      } finally {
        fs.closeSync(fd);
      }
    },

    callback: (fs, job) => (index, callback) => {
      const to = job.copyPrefix + index;
      fs.copyFile(job.paths[index], to, (copyError) => {
        if (copyError || !job.fsync) return callback(copyError);
        fs.open(to, "r", (openError, fd) => {
          if (openError) return callback(openError);
          fs.fsync(fd, (syncError) => fs.close(fd, (closeError) => callback(syncError ?? closeError)));
        });
      });
    },

    promise: (fs, job) => (index) => {
      const to = job.copyPrefix + index;
      const copied = fs.copyFile(job.paths[index], to);
      if (!job.fsync) return copied;
      return copied.then(() => fs.open(to, "r")).then((handle) => handle.sync().finally(() => handle.close()));
    },
  },

  count: (tally, index) => tally.add(index, 0, 0),

  cleanUp(job) {
    for (let index = 0; index < job.count; index++) require("node:fs").rmSync(job.copyPrefix + index, { force: true });
  },
};
