// The one state of the page. It lives in the address, by names, and all that is shown follows from it.
/** @import { Case, Host, Workload } from "page/data.mjs" */
import { data } from "page/data.mjs";

/**
 * @typedef {object} View
 * @property {Host} host
 * @property {Workload} workload
 * @property {string} advised the runtime whose advice is shown
 * @property {string} metric
 * @property {string} scale "linear", "log" or empty
 * @property {string[] | undefined} runtimes those shown; all, without a filter
 * @property {string} style the one shown, or empty
 * @property {(one: {runtime: string, style: string}) => boolean} shows whether a case passes the filters
 * @property {Case | undefined} subject the case that the reader asks about
 * @property {Case | undefined} picked the reference that the reader chose
 * @property {boolean} everyRow whether a long ranking is drawn in full
 */

/** @returns {View} */
export function currentView() {
  const address = new URLSearchParams(location.hash.slice(1));
  const host = data.hosts.find(({ label }) => label === address.get("host")) ?? data.hosts[0];
  const workload = host.workloads.find(({ name }) => name === address.get("workload")) ?? host.workloads[0];
  const metric = Object.keys(workload.rankings).find((key) => key === address.get("metric")) ?? workload.metric;
  const runtimes = address.has("runtime") ? address.getAll("runtime") : undefined;
  const style = address.get("style") ?? "";
  const named = (/** @type {string} */ field) =>
    measured(host, workload, metric).find(({ key }) => key === address.get(field));
  const shownAdvice = workload.advised.filter((runtime) => runtimes?.includes(runtime) ?? true);
  return {
    host,
    workload,
    advised: [address.get("for"), "node", ...shownAdvice].find((runtime) => shownAdvice.includes(runtime ?? "")) ?? "",
    metric,
    scale: address.get("scale") ?? "",
    runtimes,
    style,
    shows: (one) => (runtimes?.includes(one.runtime) ?? true) && (!style || one.style === style),
    subject: named("case"),
    picked: named("against"),
    everyRow: address.has("rows"),
  };
}

/**
 * Changes the address, as a step that Back undoes.
 * @param {Record<string, string | string[] | undefined>} fields an empty one is removed
 */
export function changeView(fields, from = location.hash) {
  const address = new URLSearchParams(from.slice(1));
  for (const [name, values] of Object.entries(fields)) {
    address.delete(name);
    for (const value of values ? [values].flat() : []) address.append(name, value);
  }
  history.pushState(null, "", `#${address.toString().replaceAll("%2F", "/")}`);
  dispatchEvent(new PopStateEvent("popstate"));
}

/**
 * The cases that have a metric: everyday, then tuned, each best first.
 * @param {Host} host
 * @param {Workload} workload
 * @param {string} metric
 */
export function measured(host, workload, metric) {
  return (workload.rankings[metric] ?? []).map((index) => host.cases[index]);
}

/**
 * Those that pass the filters.
 * @param {View} view
 */
export function ranked(view) {
  return measured(view.host, view.workload, view.metric).filter(view.shows);
}

/**
 * Each style of each runtime, at the concurrency where it did best.
 * @param {View} view
 */
export function bestOfEachStyle(view) {
  const groups = Map.groupBy(ranked(view), (one) => JSON.stringify([one.runtime, one.style]));
  return [...groups.values()].map(([best]) => best);
}

/**
 * What the filters leave, such as "node, await"; empty without any.
 * @param {View} view
 */
export function filterName({ runtimes, style }) {
  return [...(runtimes ?? []), style].filter(Boolean).join(", ");
}
