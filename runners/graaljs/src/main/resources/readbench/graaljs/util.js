/** @param {(...values: unknown[]) => void} call one that takes an error-first callback last */
function promisify(call) {
  /** @param {unknown[]} values */
  return (...values) =>
    new Promise((resolve, reject) => {
      call(...values, (/** @type {unknown} */ error, /** @type {unknown} */ answer) =>
        error ? reject(error) : resolve(answer),
      );
    });
}

module.exports = { promisify };
