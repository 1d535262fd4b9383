// Lists what is cut off or overlaps on the page as it stands. The browser tests run it as one expression.
(() => {
  const found = [];
  const root = document.documentElement;
  if (root.scrollWidth > root.clientWidth) {
    found.push("the page scrolls sideways");
  }
  for (const chart of document.querySelectorAll(".plot svg")) {
    const frame = chart.getBoundingClientRect();
    if (frame.right > chart.closest("figure").getBoundingClientRect().right)
      found.push("a chart spills out of its card");
    const labels = [...chart.querySelectorAll("text")]
      .filter((label) => label.textContent)
      .map((label) => ({ words: label.textContent, box: label.getBoundingClientRect() }));
    for (const [at, { words, box }] of labels.entries()) {
      const beyond = Math.max(
        frame.left - box.left,
        box.right - frame.right,
        frame.top - box.top,
        box.bottom - frame.bottom,
      );
      if (beyond > 1 || words.endsWith("…")) {
        found.push(`"${words}" is cut off in ${chart.closest("figure").dataset.chart}`);
      }
      for (const other of labels.slice(at + 1)) {
        const across = Math.min(box.right, other.box.right) - Math.max(box.left, other.box.left);
        // A line's box has some room above and below its letters.
        const down = Math.min(box.bottom, other.box.bottom) - Math.max(box.top, other.box.top) - 3;
        if (across > 0 && down > 0) {
          found.push(`"${words}" overlaps "${other.words}"`);
        }
      }
    }
  }
  return found;
})();
