import { writeFile } from "node:fs/promises";
import { extname, resolve } from "node:path";
import { reviewQueue } from "../../analysis/review-queue.js";
import { InputError, messageOf } from "../../errors.js";
import { reviewSheet } from "../../report/calibration/review-sheet.js";
import type { CaseResult } from "../../run/case-result.js";
import type { Language } from "../../text/language.js";
import { type CalibrateOptions, openLabelledRun } from "./calibrate.js";

export interface ExportedQueue {
  path: string;
  runId: string;
  language: Language;
  cases: number;
  sampled: number;
}

/** Writes the start of the review queue as a spreadsheet, without the answers that already have a label. */
export async function exportQueue(
  name: string,
  path: string,
  { limit = 100, ...options }: CalibrateOptions & { limit?: number } = {},
): Promise<ExportedQueue> {
  if (extname(path).toLowerCase() !== ".csv") {
    throw new InputError(`The sheet is written as CSV, so name it .csv and not ${path}. It may come back as .xlsx.`);
  }
  const { run, cases, golden } = await openLabelledRun(name, options);
  const { runId, language } = run.manifest;
  const { queue, sample } = reviewQueue(cases);
  const unlabelled = queue.filter((one) => golden.labelsOf(one).length === 0);
  if (unlabelled.length === 0) throw new InputError(`The run ${runId} has no scored answer left to label.`);
  const left = new Set(unlabelled.slice(limit));
  const gap = sample.findIndex((one) => left.has(one));
  const sampled = new Set(gap === -1 ? sample : sample.slice(0, gap));

  const chosen = unlabelled.slice(0, limit);
  const results = new Map<string, CaseResult | undefined>(chosen.map(({ id }) => [id, undefined]));
  for await (const result of run.results()) if (results.has(result.id)) results.set(result.id, result);
  const rows = chosen.map((one) => ({ ...results.get(one.id), ...one, sampled: sampled.has(one) }));
  await writeFile(path, reviewSheet(rows), { flag: "wx" }).catch((error: NodeJS.ErrnoException) => {
    const cause = error.code === "EEXIST" ? "it exists, and may hold labels. Choose another name" : messageOf(error);
    throw new InputError(`Cannot write ${path}: ${cause}.`);
  });
  return {
    path: resolve(path),
    runId,
    language,
    cases: rows.length,
    sampled: rows.filter((row) => row.sampled).length,
  };
}
