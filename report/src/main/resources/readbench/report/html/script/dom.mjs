/**
 * @template {Element} [T=HTMLElement]
 * @param {string} selector
 * @param {ParentNode} [within]
 * @returns {T[]}
 */
export function all(selector, within = document) {
  return /** @type {T[]} */ ([...within.querySelectorAll(selector)]);
}

/**
 * An element that the templates always write.
 * @template {Element} [T=HTMLElement]
 * @param {string} selector
 * @param {ParentNode} [within]
 * @returns {T}
 */
export function one(selector, within = document) {
  return /** @type {T} */ (within.querySelector(selector));
}

/**
 * A tooltip's content. ECharts would parse a string as HTML, so labels reach it only as text nodes.
 * @param {string[]} lines a title and what follows it; empty ones are dropped
 */
export function tip(lines) {
  const box = document.createElement("div");
  box.className = "tip";
  for (const line of lines.filter(Boolean)) {
    box.appendChild(document.createElement("div")).textContent = line;
  }
  return box;
}
