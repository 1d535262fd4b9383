// Shows the view in the controls, and turns what the reader does into changes of the view.
/** @import { View } from "page/view.mjs" */
import { copyCode, showCode } from "page/code.mjs";
import { data } from "page/data.mjs";
import { all, one } from "page/dom.mjs";
import { changeView, currentView, measured } from "page/view.mjs";

const boxes = /** @type {HTMLInputElement[]} */ (all("[name=runtime]"));
const CLEARED = { runtime: "", style: "", scale: "", case: "", against: "", rows: "" };

/** @param {View} view */
export function updateControls(view) {
  const { host, workload, metric, subject, picked } = view;
  const controls = one("#controls");
  const section = one(`#${workload.id}`);
  const cases = measured(host, workload, metric).filter(
    (each) => view.shows(each) || each === picked || each === subject,
  );
  const choices = cases.toSorted((a, b) => a.index - b.index).map(({ key, label }) => [key, label]);
  fill(
    controls,
    "host",
    host.label,
    data.hosts.map(({ label }) => [label, label]),
  );
  fill(
    controls,
    "workload",
    workload.name,
    host.workloads.map(({ name }) => [name, name]),
  );
  fill(
    controls,
    "metric",
    metric,
    Object.keys(workload.rankings).map((key) => [key, data.metrics[key].title]),
  );
  fill(controls, "style", view.style);
  fill(controls, "scale", view.scale);
  fill(section, "case", subject?.key ?? "", [["", "a case"], ...choices]);
  fill(section, "against", picked?.key ?? "", [["", host.baseline || "the best"], ...choices]);
  one("[name=workload]").hidden = host.workloads.length === 1;
  for (const box of boxes) box.checked = view.runtimes?.includes(box.value) ?? true;
  for (const tab of all("[name=for]")) tab.ariaPressed = String(tab.getAttribute("value") === view.advised);
}

/**
 * @param {Element} within
 * @param {string} name
 * @param {string} value
 * @param {string[][]} [options] each a value and its text
 */
function fill(within, name, value, options) {
  for (const select of /** @type {HTMLSelectElement[]} */ (all(`select[name=${name}]`, within))) {
    if (options && `${options}` !== `${[...select.options].map((option) => [option.value, option.text])}`) {
      select.replaceChildren(...options.map(([key, text]) => new Option(text, key)));
    }
    select.value = value;
  }
}

/** @param {number} index picking the same case again lets it go */
export function pick(index) {
  const { host, picked } = currentView();
  changeView({ against: picked?.index === index ? "" : host.cases[index].key });
}

/** @param {string} address of another workload, which keeps only the reader's runtime */
export function follow(address) {
  changeView({ for: new URLSearchParams(location.hash.slice(1)).get("for") ?? "" }, address);
  const { workload, subject } = currentView();
  reveal(one(subject ? `#${workload.id} h2` : `.answer[data-pages=${workload.id}] h2`));
}

/** @param {HTMLElement} target */
function reveal(target) {
  target.tabIndex = -1;
  target.focus({ preventScroll: true });
  target.scrollIntoView();
}

/** @type {Record<string, (element: HTMLElement, event: Event) => void>} what a click does, by the first selector that fits */
const CLICKS = {
  ".copy": copyCode,
  ".pick": (button) => pick(Number(button.closest("tbody")?.dataset.case)),
  "tbody[data-case]": showCode,
  "[name=for]": (tab) => {
    const runtime = tab.getAttribute("value") ?? "";
    const { runtimes } = currentView();
    changeView({ for: runtime, runtime: runtimes && (runtimes.includes(runtime) ? runtimes : runtime) });
  },
  ".reset": () => {
    one("#controls .reset").focus({ preventScroll: true });
    changeView(CLEARED);
  },
  ".every-row": (button) => {
    one(".download", button.parentElement ?? document).focus({ preventScroll: true });
    changeView({ rows: "all" });
  },
  "a[href^='#setup-']": (link, event) => {
    event.preventDefault();
    const id = link.getAttribute("href") ?? "";
    if (data.hosts.length > 1) changeView({ host: data.hosts[Number(id.slice("#setup-".length))].label });
    reveal(one(`${id} h2`));
  },
  "a[href^='#']": (link, event) => {
    event.preventDefault();
    follow(link.getAttribute("href") ?? "");
  },
};

export function listen() {
  document.addEventListener("change", (event) => {
    const { name, value } = /** @type {HTMLInputElement} */ (event.target);
    const checked = boxes.filter((box) => box.checked).map((box) => box.value);
    if (name !== "runtime") changeView({ [name]: value });
    else changeView({ runtime: checked.length === boxes.length ? "" : checked.length ? checked : [""] });
  });
  document.addEventListener("click", (event) => {
    const target = /** @type {Element} */ (event.target);
    const selector = Object.keys(CLICKS).find((each) => target.closest(each));
    if (selector) CLICKS[selector](/** @type {HTMLElement} */ (target.closest(selector)), event);
  });
  document.addEventListener("keydown", ({ key }) => {
    const { picked, subject } = currentView();
    if (key === "Escape" && (picked || subject)) changeView({ case: "", against: "" });
  });
}
