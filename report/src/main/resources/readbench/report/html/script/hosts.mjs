// The same cases on several hosts.
/** @import { Kind } from "page/chart.mjs" */
import { scaleNote, valueAxis } from "page/axis.mjs";
import { data } from "page/data.mjs";
import { extent, forest } from "page/forest.mjs";
import { number } from "page/format.mjs";
import { glyph } from "page/marks.mjs";
import { widest } from "page/theme.mjs";

/** Any shape but the diamond, which means tuned. @param {number} host */
const shapeOf = (host) => [0, 2, 3, 4, 5, 7, 8, 9][host % 8];

/** @type {Kind} */
export function hosts(view, sheet, index) {
  const { metric } = view;
  const { reference, caution, rows: shared } = data.shared[index];
  const others = data.hosts.map((_, at) => at).filter((at) => at !== reference);
  const wide = sheet.width > 700;
  const rows = shared.flatMap((indexes) => {
    const cases = indexes.map((at, host) => data.hosts[host].cases[at]);
    const named = cases.find((one) => one?.figures[metric]);
    if (!named || !view.shows(named)) {
      return [];
    }
    const figures = cases.map((one) => one?.figures[metric]);
    const ratioOf = (/** @type {number} */ host) => {
      const ratio = (figures[host]?.centre.value ?? 0) / (figures[reference]?.centre.value ?? 0);
      return ratio > 0 && Number.isFinite(ratio) ? `${number(ratio)}×` : "–";
    };
    const colour = sheet.theme.runtimes[named.colour];
    return {
      label: named.label,
      group: "",
      marks: figures.flatMap((figure, host) =>
        figure ? { estimate: figure.centre, runs: [], colour, shape: shapeOf(host) } : [],
      ),
      columns: [...figures.map((figure) => figure?.text ?? "–"), ...(wide ? others.map(ratioOf) : [])].map((words) => ({
        words,
      })),
      tip: [
        named.label,
        ...figures.map((figure, host) => `${data.hosts[host].label}: ${figure?.text ?? "not measured"}`),
      ],
      shaded: named.tuned,
    };
  });
  if (rows.length === 0) {
    return undefined;
  }
  rows.sort((a, b) => Number(a.shaded) - Number(b.shaded) || a.marks[0].estimate.value - b.marks[0].estimate.value);
  const axis = valueAxis(metric, extent(rows), view.scale, sheet.theme);
  const names = data.hosts.map((host, at) => `${glyph(shapeOf(at))} ${host.label}`);
  const short = data.hosts.map(({ label }) => label.split(" ")[0].slice(0, 10));
  const fit = widest([names.join("    ")], true) < sheet.width * 0.3;
  const headers = [
    ...(fit ? names : short.map((name, at) => `${glyph(shapeOf(at))} ${name}`)),
    ...(wide ? others.map((at) => `${short[at]} ÷ ${short[reference]}`) : []),
  ];
  return {
    title: `${data.metrics[metric].title}, hosts side by side`,
    key: `${names.join(", ")}. Bands are 95% intervals; tuned styles are shaded. ${caution}${scaleNote(axis)}`,
    subject: view.workload.sentence,
    credits: data.hosts.flatMap((host) => host.credits),
    ...forest(rows, headers, axis, sheet),
  };
}
