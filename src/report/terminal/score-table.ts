import type { GroupSummary, MetricSummary } from "../../analysis/summary.js";
import { formatInterval, formatMean, formatSampleSize } from "../wording/numbers.js";
import type { MetricRow } from "../wording/tables.js";
import type { Translate } from "../wording/translator.js";
import { type Cell, nameCell } from "./lay-out-table.js";

const WIDEST_HEADING = 22;

/** Metrics go down and groups across, since a terminal has lines to spare and few columns. */
export function scoreTable(title: string, groups: [string, GroupSummary][], rows: MetricRow[], t: Translate): Cell[][] {
  const heading = groups.map(([name, { cases }]): Cell => {
    return [...nameCell(name, "bold", WIDEST_HEADING), { text: ` (${cases})`, style: "dim" }];
  });
  return [
    [nameCell(title, "bold"), ...heading],
    ...rows.map((row) => [
      nameCell(row.lowerIsBetter ? `${row.label} ↓` : row.label),
      ...groups.map(([, group]) => scoreCell(row.of(group), t)),
    ]),
  ];
}

function scoreCell(summary: MetricSummary, t: Translate): Cell {
  if (summary.mean === null && summary.errors === 0) return [];
  // ".71-.91" for "0.71–0.91": five columns then fit in 120 characters.
  const interval = formatInterval(summary)
    .replace(/\b0\./g, ".")
    .replace(/\b1\.00\b/, "1.0")
    .replace("–", "-");
  return [
    { text: formatMean(summary, t), style: summary.mean === null ? "red" : undefined },
    { text: interval && ` ${interval}`, style: "dim" },
    { text: ` ${formatSampleSize(summary)}`, style: summary.errors > 0 ? "red" : "dim" },
  ];
}
