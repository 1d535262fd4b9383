// Each file call once, for the synchronous, callback and promise forms of node:fs alike.
const { Buffer } = require("./buffer.js");

const files = host.files;

/** @typedef {string | {encoding?: string, withFileTypes?: boolean} | undefined} Options */

class Call {
  /**
   * @param {string} name a readbench.graaljs.FileCall
   * @param {string} syscall its name in Node's errors
   * @param {(answer: any, options: Options) => unknown} convert
   */
  constructor(name, syscall, convert = () => undefined) {
    this.id = files.find(name);
    this.syscall = syscall;
    this.convert = convert;
  }

  /** @param {string | number} subject @param {string} argument @param {Options} [options] */
  now(subject, argument, options) {
    const outcome = files.now(this.id, `${subject}`, argument);
    if (typeof outcome === "string") throw this.error(outcome, subject, argument);
    return this.convert(outcome, options);
  }

  /**
   * @param {string | number} subject @param {string} argument @param {Options} options
   * @param {(error: Error | null, answer?: unknown) => void} callback
   */
  later(subject, argument, options, callback) {
    files.later(this.id, `${subject}`, argument, (outcome) => {
      if (typeof outcome === "string") callback(this.error(outcome, subject, argument));
      else callback(null, this.convert(outcome, options));
    });
  }

  /** @param {string | number} subject @param {string} argument @param {Options} [options] @returns {Promise<any>} */
  promised(subject, argument, options) {
    return new Promise((resolve, reject) => {
      files.later(this.id, `${subject}`, argument, (outcome) => {
        if (typeof outcome === "string") reject(this.error(outcome, subject, argument));
        else resolve(this.convert(outcome, options));
      });
    });
  }

  /** @param {string} words such as "EIO: i/o error" @param {string | number} subject @param {string} argument */
  error(words, subject, argument) {
    const code = words.slice(0, words.indexOf(":"));
    const syscall = this === calls.read && code === "EISDIR" ? "read" : this.syscall; // Node can open a folder.
    const paths = {
      ...(typeof subject === "string" && syscall !== "read" && { path: subject }),
      ...(this === calls.copy && { dest: argument }),
    };
    const quoted = Object.values(paths).map((path) => ` '${path}'`);
    return Object.assign(new Error(`${words}, ${syscall}${quoted.join(" ->")}`), { code, syscall }, paths);
  }
}

class Dirent {
  #type;

  /** @param {string} entry a letter for the type, then the name */
  constructor(entry) {
    this.#type = entry[0];
    this.name = entry.slice(1);
  }

  isFile() {
    return this.#type === "f";
  }

  isDirectory() {
    return this.#type === "d";
  }
}

/** @param {HostBytes} bytes @param {Options} options */
function contents(bytes, options) {
  const buffer = new Buffer(bytes);
  const encoding = typeof options === "string" ? options : options?.encoding;
  return encoding ? buffer.toString(encoding) : buffer;
}

/** @param {string[]} entries @param {Options} options */
function listing(entries, options) {
  const withTypes = typeof options === "object" && options.withFileTypes;
  return Array.from(entries, (entry) => (withTypes ? new Dirent(entry) : entry.slice(1)));
}

const calls = {
  read: new Call("READ", "open", contents),
  write: new Call("WRITE", "open"),
  writeOpen: new Call("WRITE_OPEN", "write"),
  list: new Call("LIST", "scandir", listing),
  stat: new Call("STAT", "stat", (size) => ({ size })),
  copy: new Call("COPY", "copyfile"),
  remove: new Call("REMOVE", "lstat"),
  open: new Call("OPEN", "open", (descriptor) => descriptor),
  readSome: new Call("READ_SOME", "read", (bytes) => new Buffer(bytes)),
  fsync: new Call("FSYNC", "fsync"),
  close: new Call("CLOSE", "close"),
};

module.exports = calls;
