import { isRecord } from "../../files/row.js";

interface Labels {
  reference?: string;
  mustContain: string[];
}

const CHECK = /^([a-z][a-z-]*)(?:\([\d.]+\))?(?::\s*(.*))?$/s;
const REFERENCE_CHECKS = ["equals", "similar", "factuality", "model-graded-factuality", "context-recall"];
const OTHER_CHECKS =
  /-|^(regex|javascript|fn|eval|python|grade|webhook|levenshtein|latency|cost|perplexity|classifier|moderation|bleu|file)$/;

/** The labels in promptfoo's `__expected` cells or `assert` list. Checks of other kinds give none. */
export function promptfooLabels(column: string, value: unknown): Labels {
  const labels: Labels = { mustContain: [] };
  const checks = column === "assert" ? [value].flat().filter(isRecord) : [cellCheck(String(value).trim())];
  for (const { type, value: expected } of checks) {
    if (typeof expected !== "string" && !Array.isArray(expected)) continue;
    const items = [expected].flat().map(String);
    if (/^i?contains$/.test(String(type))) labels.mustContain.push(...items);
    if (/^i?contains-all$/.test(String(type))) {
      labels.mustContain.push(...(Array.isArray(expected) ? items : expected.split(",").map((item) => item.trim())));
    }
    if (REFERENCE_CHECKS.includes(String(type))) labels.reference ??= items[0];
  }
  return labels;
}

export function isPromptfooCheck(column: string): boolean {
  return column === "assert" || (column.startsWith("__expected") && /^__expected\d*$/.test(column));
}

/** Bare text means equality. */
function cellCheck(cell: string): Record<string, unknown> {
  const [, type = "", value] = CHECK.exec(cell) ?? [];
  const named = REFERENCE_CHECKS.includes(type) || /^i?contains$/.test(type) || OTHER_CHECKS.test(type);
  return named && (value !== undefined || /^(not-|is-|contains-|answer-|context-)/.test(type))
    ? { type, value }
    : { type: "equals", value: cell };
}
