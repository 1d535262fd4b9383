// A chart as a PNG that stands alone: it carries its workload, units, host and versions.
/** @import { Chart } from "page/chart.mjs" */
/** @import { Theme } from "page/theme.mjs" */
import { fullOption } from "page/chart.mjs";
import { font, wrap } from "page/theme.mjs";

export const IMAGE_WIDTH = 1000;
const MARGIN = 24;
const LINE = 20;
/** Browsers draw nothing on a canvas much taller than this. */
const TALLEST = 16000;

/**
 * @param {Chart} chart laid out for IMAGE_WIDTH
 * @param {string[]} credits
 * @param {Theme} theme
 * @param {string} name of the file, without its ending
 */
export function download(chart, credits, theme, name) {
  /** @param {string} sentence @param {string} colour */
  const lines = (sentence, colour, size = 12, bold = false) =>
    wrap(sentence, IMAGE_WIDTH, bold, size).map((words) => ({ words, face: font(bold, size), colour }));
  const above = [
    ...lines(chart.title, theme.text, 17, true),
    ...lines(chart.subject, theme.text, 14),
    ...lines(chart.key, theme.muted),
  ];
  const below = credits.flatMap((credit) => lines(credit, theme.muted));
  const chartTop = MARGIN + (above.length + 0.5) * LINE;
  const creditsTop = chartTop + chart.height + LINE / 2;
  const height = creditsTop + below.length * LINE + MARGIN;
  const density = Math.min(2, TALLEST / height);

  const image = document.createElement("canvas");
  image.width = (IMAGE_WIDTH + 2 * MARGIN) * density;
  image.height = height * density;
  const pen = /** @type {CanvasRenderingContext2D} */ (image.getContext("2d"));
  pen.fillStyle = theme.paper;
  pen.fillRect(0, 0, image.width, image.height);
  pen.scale(density, density);
  /** @param {typeof above} block @param {number} top */
  const write = (block, top) => {
    for (const [at, { words, face, colour }] of block.entries()) {
      pen.font = face;
      pen.fillStyle = colour;
      pen.fillText(words, MARGIN, top + (at + 0.7) * LINE, IMAGE_WIDTH);
    }
  };
  write(above, MARGIN);
  write(below, creditsTop);

  const plot = document.createElement("canvas");
  const drawn = echarts.init(plot, undefined, { width: IMAGE_WIDTH, height: chart.height, devicePixelRatio: density });
  drawn.setOption(fullOption(chart, theme));
  pen.drawImage(plot, MARGIN, chartTop, IMAGE_WIDTH, chart.height);
  drawn.dispose();

  const link = document.createElement("a");
  link.download = `${name.replace(/[^\p{L}\p{N}.]+/gu, "-")}.png`;
  link.href = image.toDataURL();
  link.click();
}
