// Redraws the page whenever its view, theme or width changes.
/** @import { View } from "page/view.mjs" */
import { showCode } from "page/code.mjs";
import { listen, updateControls } from "page/controls.mjs";
import { data } from "page/data.mjs";
import { all, one } from "page/dom.mjs";
import { drawFigures } from "page/figures.mjs";
import { updateTable } from "page/table.mjs";
import { currentView, filterName } from "page/view.mjs";

const root = document.documentElement;
const systemDark = matchMedia("(prefers-color-scheme: dark)");

/**
 * Whether a part of the page is true of the view, by each of the data attributes that it has.
 * @type {Record<string, (value: string, view: View) => boolean>}
 */
const CONDITIONS = {
  pages: (ids, { workload }) => ids.split(" ").includes(workload.id),
  for: (runtime, { advised }) => runtime === advised,
  of: (cases, { shows }) => JSON.parse(cases).some(shows),
  metric: (key, { metric }) => key === metric,
  filtered: (_, { style }) => style !== "",
  unfiltered: (_, { runtimes, style }) => !runtimes && !style,
};
const conditional = all(
  Object.keys(CONDITIONS)
    .map((name) => `[data-${name}]`)
    .join(),
);

function redraw() {
  const view = currentView();
  for (const part of conditional) {
    part.hidden = Object.entries(part.dataset).some(([name, value]) => CONDITIONS[name]?.(value ?? "", view) === false);
  }
  const names = [
    data.metrics[view.metric].title,
    filterName(view),
    view.workload.name,
    data.hosts.length > 1 && view.host.label,
  ];
  document.title = [...names, "Readbench"].filter(Boolean).join(" · ");
  showCode(one(`.answer[data-pages=${view.workload.id}]`));
  updateControls(view);
  updateTable(view);
  drawFigures(view);
}

one("#theme").addEventListener("click", () => {
  const dark = root.dataset.theme ? root.dataset.theme === "dark" : systemDark.matches;
  root.dataset.theme = dark ? "light" : "dark";
  redraw();
});
addEventListener("popstate", redraw);
systemDark.addEventListener("change", redraw);
for (const event of ["beforeprint", "afterprint"]) {
  addEventListener(event, () => {
    root.classList.toggle("printing", event === "beforeprint");
    redraw();
  });
}

root.classList.add("scripted");
for (const twin of all("details.twin")) {
  twin.removeAttribute("open");
}
listen();
redraw();

// Not on every resize: a phone's height changes whenever its address bar slides.
let drawnWidth = root.clientWidth;
new ResizeObserver(() => {
  if (root.clientWidth !== drawnWidth) {
    drawnWidth = root.clientWidth;
    requestAnimationFrame(redraw);
  }
}).observe(root);
