// Colours and text for charts, taken from the style sheet so that they follow the theme.

/**
 * @typedef {object} Theme
 * @property {string} text
 * @property {string} muted
 * @property {string} rule
 * @property {string} good
 * @property {string} bad
 * @property {string} paper
 * @property {string} accent
 * @property {string[]} runtimes
 */

const RUNTIME_COLOURS = 10;
export const LINE = 15;
export const FONT = getComputedStyle(document.body).fontFamily;
const ruler = /** @type {CanvasRenderingContext2D} */ (document.createElement("canvas").getContext("2d"));

/** @returns {Theme} */
export function currentTheme() {
  // A custom property's light-dark() is resolved only where it is used.
  const probe = document.body.appendChild(document.createElement("span"));
  const colour = (/** @type {string} */ name) => {
    probe.style.color = `var(--${name})`;
    return getComputedStyle(probe).color;
  };
  const theme = {
    text: colour("text"),
    muted: colour("muted"),
    rule: colour("rule"),
    paper: colour("paper"),
    accent: colour("accent"),
    good: colour("good"),
    bad: colour("bad"),
    runtimes: Array.from({ length: RUNTIME_COLOURS }, (_, index) => colour(`runtime-${index}`)),
  };
  probe.remove();
  return theme;
}

/** @param {boolean} [bold] */
export function font(bold = false, size = 12) {
  return `${bold ? 600 : 400} ${size}px ${FONT}`;
}

/**
 * The room in pixels that the longest of these needs.
 * @param {string[]} texts
 */
export function widest(texts, bold = false) {
  ruler.font = font(bold);
  return Math.ceil(texts.reduce((most, text) => Math.max(most, ruler.measureText(text).width), 0));
}

/**
 * Breaks a sentence at spaces into lines that fit.
 * @param {string} sentence
 * @param {number} width
 */
export function wrap(sentence, width, bold = false, size = 12) {
  ruler.font = font(bold, size);
  const [first, ...words] = sentence.split(/\s+/);
  const lines = [first];
  for (const word of words) {
    const longer = `${lines.at(-1)} ${word}`;
    if (ruler.measureText(longer).width <= width) {
      lines[lines.length - 1] = longer;
    } else {
      lines.push(word);
    }
  }
  return lines;
}

/**
 * Gives each label a y as near as can be to its point's, on a line of its own.
 * @param {{label: string, at: number[]}[]} labels
 * @param {number} bottom the greatest y allowed
 */
export function spread(labels, bottom) {
  let y = Number.NEGATIVE_INFINITY;
  return labels
    .toSorted((a, b) => a.at[1] - b.at[1])
    .map((one, order) => {
      y = Math.min(Math.max(one.at[1], y + LINE), bottom - (labels.length - 1 - order) * LINE);
      return { ...one, y };
    });
}

/**
 * One line of text in a custom series, centred on y.
 * @param {string} words
 * @param {number} x
 * @param {number} y
 * @param {string} fill
 * @param {{align?: string, bold?: boolean, width?: number, halo?: string}} [how] text wider than width is cut short
 */
export function text(words, x, y, fill, { align = "left", bold = false, width, halo } = {}) {
  const style = { text: words.replace(/\s/g, " "), x, y, fill, align, verticalAlign: "middle", font: font(bold) };
  return { type: "text", style: { ...style, stroke: halo, lineWidth: 3, width, overflow: "truncate", ellipsis: "…" } };
}

/**
 * @param {number[]} from
 * @param {number[]} to
 * @param {object} style
 */
export function line([x1, y1], [x2, y2], style) {
  return { type: "line", shape: { x1, y1, x2, y2 }, style };
}
