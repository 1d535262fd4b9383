// Forces the collection that a function of the user's returns, so that a lazy one does its work while the clock runs.

/** @typedef {(index: number, element: unknown) => void} ConsumeElement */

/** @param {AsyncIterable<unknown>} iterable @param {ConsumeElement} consumeElement */
async function iterateAsync(iterable, consumeElement) {
  let index = 0;
  for await (const element of iterable) consumeElement(index++, element);
}

/**
 * @param {any} answer an array, an iterable, an asynchronous iterable, or a promise of one
 * @param {(value: unknown) => void} consumeWhole gets an array, or a value that is no collection
 * @param {ConsumeElement} consumeElement gets each element of any other collection, before the next is produced
 * @returns {void | Promise<unknown>} a promise only if `answer` is asynchronous
 */
function collect(answer, consumeWhole, consumeElement) {
  if (typeof answer !== "object" || answer === null || Array.isArray(answer)) return consumeWhole(answer);
  if (typeof answer.then === "function") {
    return Promise.resolve(answer).then((value) => collect(value, consumeWhole, consumeElement));
  }
  if (answer[Symbol.asyncIterator]) return iterateAsync(answer, consumeElement);
  if (!answer[Symbol.iterator] || ArrayBuffer.isView(answer)) return consumeWhole(answer);
  let index = 0;
  for (const element of answer) consumeElement(index++, element);
}

module.exports = { collect };
