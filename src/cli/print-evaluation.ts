import { isAbsolute, join, relative } from "node:path";
import { formatEstimate } from "../report/estimate/format-estimate.js";
import { formatSummary } from "../report/terminal/format-summary.js";
import { printable } from "../report/terminal/terminal-text.js";
import { formatVariants } from "../report/variants/format-variants.js";
import { translator } from "../report/wording/translator.js";
import type { Estimate } from "../workflows/estimate.js";
import type { Evaluation } from "../workflows/evaluate.js";
import type { VariantEvaluation } from "../workflows/variants.js";

export function screen(): { width: number; colour: boolean } {
  const { columns, isTTY } = process.stdout;
  return { width: columns || 120, colour: Boolean(isTTY) && process.stdout.hasColors() };
}

export function printJson(value: unknown): void {
  console.log(JSON.stringify(value, null, 2));
}

export function printEvaluation(evaluation: Evaluation, json?: boolean): void {
  const { summary, manifest, dir } = evaluation;
  printColumns(evaluation);
  if (json) printJson({ ...summary, dir });
  else console.log(`${formatSummary(summary, manifest, screen())}\n\n${reportLine(evaluation)}`);
}

export function printVariants(evaluations: VariantEvaluation[], json?: boolean): void {
  const [first] = evaluations;
  if (!first) return;
  if (first.variant === undefined) {
    printEvaluation(first, json);
    return;
  }
  printColumns(first);
  if (json) printJson({ variants: evaluations.map(({ variant, summary, dir }) => ({ variant, ...summary, dir })) });
  else console.log([formatVariants(evaluations, screen()), "", ...evaluations.map(reportLine)].join("\n"));
}

export function printEstimates(estimates: Estimate[], json?: boolean): void {
  if (json) printJson(estimates.length === 1 ? estimates[0] : { variants: estimates });
  else console.log(estimates.map((estimate) => formatEstimate(estimate, screen())).join("\n\n"));
}

function printColumns({ manifest }: Evaluation): void {
  const read = Object.entries(manifest.dataset.columns).map(([column, field]) => `${column} → ${field}`);
  if (read.length > 0) console.error(printable(translator(manifest.language)("Columns: ", "列：") + read.join(", ")));
}

function reportLine({ dir, manifest }: Evaluation): string {
  const path = join(dir, "report.html");
  const near = relative(".", path);
  return (
    translator(manifest.language)("Report: ", "报告：") + (near.startsWith("..") || isAbsolute(near) ? path : near)
  );
}
