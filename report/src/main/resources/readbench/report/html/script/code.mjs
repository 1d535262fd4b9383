// A style's code, where it is asked for.
import { all, one } from "page/dom.mjs";

/**
 * Puts a copy of the code, with its case's limit, in the place of each link to it.
 * @param {Element} within
 */
export function showCode(within) {
  for (const link of all("a.source", within)) {
    const source = /** @type {Element} */ (one(`${link.getAttribute("href")} pre`).cloneNode(true));
    for (const limit of all("var", source)) limit.replaceWith(link.getAttribute("data-limit") ?? "");
    link.replaceWith(source);
    // The box is short, so it starts below the imports.
    const lines = (source.textContent ?? "").split("\n");
    const first = lines.findIndex((line) => !/^(import|package|\)|\t"|$)|require\(/.test(line));
    source.scrollTop = (source.scrollHeight * Math.max(first - 0.5, 0)) / lines.length;
  }
}

/** @param {Element} button */
export async function copyCode(button) {
  const code = one("pre", button.parentElement ?? document);
  getSelection()?.selectAllChildren(code); // Where the clipboard is refused, Ctrl+C is all that is left to do.
  await navigator.clipboard.writeText(code.textContent ?? "");
  getSelection()?.empty();
  button.textContent = "Copied";
  setTimeout(() => button.replaceChildren("Copy"), 2000);
}
