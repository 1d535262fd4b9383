// Keeps a workload's table, and the sentence on a chosen pair, in step with the view.
/** @import { View } from "page/view.mjs" */
import { data } from "page/data.mjs";
import { all, one } from "page/dom.mjs";
import { judgePair, judging } from "page/judge.mjs";
import { ranked } from "page/view.mjs";

/** @param {View} view */
export function updateTable(view) {
  const { host, workload, metric, picked } = view;
  const section = one(`#${workload.id}`);
  const shown = ranked(view);
  one(".nothing", section).hidden = shown.length > 0 || !(metric in workload.rankings);
  for (const output of all(".pair output", section)) output.textContent = pairSentence(view);
  for (const card of all(".every-case", section)) {
    const { header, caption, of } = judging(view);
    const table = one("table.cases", card);
    card.hidden = shown.length === 0;
    one(".key", card).textContent = `${caption} Open a case for all its figures and its code.`;
    one(".metric", table).textContent = data.metrics[metric].title;
    one(".ratio", table).textContent = header;
    const bodies = new Map(all(":scope > tbody", table).map((body) => [Number(body.dataset.case), body]));
    // Moving a row takes the keyboard's focus from it, so rows move only when the metric changes.
    if (table.dataset.sorted !== metric) {
      table.dataset.sorted = metric;
      table.append(...(workload.rankings[metric] ?? []).flatMap((index) => bodies.get(index) ?? []));
    }
    for (const [index, body] of bodies) {
      const row = host.cases[index];
      body.hidden = !shown.includes(row);
      if (body.hidden) continue;
      const { text, interval, rates } = row.figures[metric];
      const { ratio, difference, verdict } = of(row);
      const cells = all(":scope > tr:first-child > td", body);
      for (const [at, words] of [text, interval, ratio, difference, verdict, ...rates].entries())
        cells[at].textContent = words;
      one(".pick", body).ariaPressed = String(row === picked);
    }
  }
}

/** @param {View} view */
function pairSentence(view) {
  const { host, metric, subject, picked } = view;
  if (!subject) return "";
  const { against, ratio, verdict } = picked ? judgePair(view, subject, picked) : judging(view).of(subject);
  if (against < 0) return `${subject.label}: ${subject.figures[metric].text}, ${verdict}.`;
  return `${subject.label} has ${ratio} the ${data.metrics[metric].noun} of ${host.cases[against].label}: ${verdict}.`;
}
