// What styles, operations and passes give each other. Only the type checker reads this file.

/** @typedef {import("./job.js").Job} Job */
/** @typedef {Record<string, string>} Fields */
/** @typedef {Record<string, string | number | bigint | boolean | (string | number)[] | undefined>} Reply */

/** @typedef {(error: unknown, result?: any) => void} FileCallback */
/** @typedef {(index: number, result: any) => void} Consume */
/** @typedef {(paths: any[], consume: Consume) => void | Promise<unknown>} ReadEach */
/** @typedef {"sync" | "callback" | "promise"} Answers */
/** @typedef {(path: any, callback?: any) => any} ReadFile reads one file, and answers in one of those ways */

/**
 * The function that it returns is printed as it stands, so that may use nothing but these two.
 *
 * @typedef {(readFile: ReadFile, limit: number) => ReadEach} Schedule
 */

/**
 * @typedef {object} Style
 * @property {Schedule} schedule
 * @property {Answers} answers
 * @property {string} [call] which of an operation's calls it takes; by default, the one named by `answers`
 * @property {unknown} [fs] what that call gets as `fs`
 * @property {(call: any) => ReadFile} [adapt] applied to the call
 * @property {Reply} facts added to its description
 */

/**
 * A style that runs its passes by itself.
 *
 * @typedef {object} OwnStyle
 * @property {(job: Job, operation: Operation) => Case} caseOf
 * @property {(operations: [string, Operation][]) => Reply} describe
 */

/**
 * One file's work in each API. A call may use only `fs`, its file's Node modules and the operation's `helpers`.
 *
 * @typedef {{
 *   sync?: (fs: typeof import("node:fs"), job: Job) => (path: any) => unknown,
 *   callback?: (fs: typeof import("node:fs"), job: Job) => (path: any, callback: FileCallback) => void,
 *   promise?: (fs: typeof import("node:fs/promises"), job: Job) => (path: any) => Promise<unknown>,
 *   [name: string]: undefined | ((fs: any, job: Job) => (path: any, callback: FileCallback) => unknown)
 * }} Calls
 */

/**
 * @typedef {object} Operation
 * @property {Calls} calls
 * @property {Function[]} [helpers]
 * @property {string} [callName] what a printed file calls its call; by default, readFile
 * @property {string} [holdsOnlyChunks] the call that never holds a whole file
 * @property {(readEach: ReadEach, answers: Answers) => (root: string) => string[] | Promise<string[]>} [lister] for an
 *   operation whose calls take folders: the function that lists a tree
 * @property {boolean} [takesIndex] its calls take a file's index instead of its path, and are not printed
 * @property {boolean} [isControl]
 * @property {(tally: import("./tally.js").Tally, index: number, result: any) => void} count
 * @property {() => (result: any) => number} [loadChecksum] only a verifying pass loads what that needs
 * @property {(result: unknown) => unknown} [accept] the user's result as `count` takes it; undefined for a wrong type
 * @property {(result: any) => void} [clearResult] empties a result, so that code which returns it again is found
 * @property {(job: Job) => void} [cleanUp] removes what a pass has left on disk
 */

/**
 * A job, ready for its passes.
 *
 * @typedef {object} Case
 * @property {Job} job
 * @property {Operation} operation
 * @property {(pass: import("./pass.js").Pass) => () => void | Promise<unknown>} prepare returns all that is timed
 * @property {() => import("./code/deferred-work.js").DeferredWork} [trackDeferredWork] only for the user's code
 */

module.exports = {};
