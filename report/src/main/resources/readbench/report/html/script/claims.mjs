// Each published ratio beside the one measured here.
/** @import { Kind } from "page/chart.mjs" */
import { valueAxis } from "page/axis.mjs";
import { extent, forest } from "page/forest.mjs";
import { glyph } from "page/marks.mjs";

const [MEASURED, PUBLISHED] = [0, 5];

/** @type {Kind} */
export function claims({ host }, sheet) {
  const { theme } = sheet;

  const rows = host.claims.map((claim) => ({
    label: claim.text,
    group: claim.suite,
    address: claim.address,
    marks: [
      { estimate: claim.published, runs: [], colour: theme.muted, shape: PUBLISHED },
      ...(claim.measured ? [{ estimate: claim.measured, runs: [], colour: theme.accent, shape: MEASURED }] : []),
    ],
    columns: [
      { words: claim.publishedText, colour: theme.muted },
      { words: claim.measuredText },
      { words: claim.verdict, colour: claim.holds ? theme.good : claim.contradicted ? theme.bad : undefined },
    ],
    tip: [claim.text, `Published: ${claim.publishedText}`, `Measured: ${claim.measuredText}`, claim.verdict],
  }));
  const axis = valueAxis("ratio", [1, ...extent(rows)], "log", theme);
  const holding = host.claims.filter((claim) => claim.holds).length;
  return {
    title: `Published against measured: the direction holds in ${holding} of ${rows.length}`,
    key: `${glyph(PUBLISHED)} published, ${glyph(MEASURED)} measured here, with its 95% interval. Log scale. Click a claim for its measurement.`,
    credits: host.credits,
    subject: "Published experiments, measured again. Ratios can be compared; times belong to their machines.",
    ...forest(rows, ["published", "measured", "verdict"], axis, sheet, 1),
  };
}
