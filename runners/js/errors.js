/** @import { Reply } from "./types.js" */

/** The reply for an error that was not planned. @param {unknown} thrown @returns {Reply} */
function errorReply(thrown) {
  const { code, message, mistake } = /** @type {NodeJS.ErrnoException & {mistake?: string}} */ (thrown);
  if (
    code === "ERR_MEMORY_ALLOCATION_FAILED" ||
    /^(\w+: )?(array buffer allocation failed|out of memory)/i.test(message)
  ) {
    return { error: message, error_code: "ENOMEM" };
  }
  return { error: message, error_code: code && /^E[A-Z\d]+$/.test(code) ? code : undefined, mistake };
}

module.exports = { errorReply };
