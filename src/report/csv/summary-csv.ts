import type { GroupSummary, Summary } from "../../analysis/summary.js";
import { BYTE_ORDER_MARK, csvRow } from "./csv-row.js";

const FIGURES = ["mean", "low", "high", "scored", "notApplicable", "errors"] as const;
const ALL = "(all)";

/** A row for each metric of each category and group, unrounded. A mean that does not exist is an empty cell. */
export function* summaryCsv(summary: Summary): Iterable<string> {
  yield BYTE_ORDER_MARK + csvRow(["category", "group", "cases", "metric", ...FIGURES]);
  yield rowsOf(ALL, ALL, summary);
  for (const [category, group] of Object.entries(summary.categories)) yield rowsOf(category, ALL, group);
  for (const [field, groups] of Object.entries(summary.groups)) {
    for (const [value, group] of Object.entries(groups)) yield rowsOf(ALL, `${field}=${value}`, group);
  }
}

function rowsOf(category: string, groupName: string, { cases, pass, metrics }: GroupSummary): string {
  return [["passRate", pass] as const, ...Object.entries(metrics)]
    .map(([metric, figures]) => csvRow([category, groupName, cases, metric, ...FIGURES.map((name) => figures[name])]))
    .join("");
}
