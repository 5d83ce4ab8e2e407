import { isAbsolute, join, relative } from "node:path";
import { formatSummary } from "../report/terminal/format-summary.js";
import { printable } from "../report/terminal/terminal-text.js";
import type { Evaluation } from "../workflows/evaluate.js";

export function screen(): { width: number; colour: boolean } {
  const { columns, isTTY } = process.stdout;
  return { width: columns || 120, colour: Boolean(isTTY) && process.stdout.hasColors() };
}

export function printJson(value: unknown): void {
  console.log(JSON.stringify(value, null, 2));
}

export function asJson({ summary, dir }: Evaluation): object {
  return { ...summary, dir };
}

export function printEvaluation(evaluation: Evaluation, json?: boolean): void {
  const { summary, manifest } = evaluation;
  const renamed = Object.entries(manifest.dataset.columns).map(([column, field]) => `${column} → ${field}`);
  if (renamed.length > 0)
    console.error(printable(`${manifest.language === "zh" ? "列：" : "Columns: "}${renamed.join(", ")}`));
  if (json) printJson(asJson(evaluation));
  else console.log(`${formatSummary(summary, manifest, screen())}\n\n${reportLine(evaluation)}`);
}

export function reportLine({ dir, manifest }: Evaluation): string {
  const path = join(dir, "report.html");
  const near = relative(".", path);
  return `${manifest.language === "zh" ? "报告：" : "Report: "}${near.startsWith("..") || isAbsolute(near) ? path : near}`;
}
