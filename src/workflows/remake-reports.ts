import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { summarise } from "../analysis/summarise.js";
import type { Gate, Summary } from "../analysis/summary.js";
import { InputError } from "../errors.js";
import { openRun } from "../run/store/find-runs.js";
import type { StoredRun } from "../run/stored-run.js";
import type { Language } from "../text/language.js";
import { pastCalibrations } from "./calibrate/past-calibrations.js";
import type { Evaluation } from "./evaluate.js";
import { SUMMARY_FILE, writeRunFiles } from "./publish-run.js";

export interface RemakeOptions {
  out?: string;
  language?: Language;
  groupBy?: string[];
}

const NO_VERDICT: Gate = {
  status: "inconclusive",
  rules: 0,
  findings: [
    {
      rule: "errors",
      effect: "inconclusive",
      message: { en: "This run has no stored verdict.", zh: "本次运行没有已保存的门禁结论。" },
    },
  ],
};

/** Makes a stored run's tables and reports again, with no call to a model. The gate's verdict stays as it was. */
export async function remakeReports(name: string, options: RemakeOptions = {}): Promise<Evaluation> {
  const stored = await openRun(name, options);
  const { language = stored.manifest.language, groupBy = stored.manifest.groupBy } = options;
  const run = { ...stored, manifest: { ...stored.manifest, language, groupBy } };
  const [before, tables] = [await storedSummary(run), await summarise(run, await pastCalibrations(run))];
  // A calibration that was stale or poor may since have been renewed.
  const outdated = new Set(before.calibration?.warnings.map(({ en }) => en));
  const earlier = (before.warnings ?? []).filter(({ en }) => !outdated.has(en));
  // The gate adds warnings of its own, which the results alone cannot give again.
  const warnings = [...new Map([...tables.warnings, ...earlier].map((warning) => [warning.en, warning])).values()];
  const summary = { ...before, ...tables, warnings, gate: before.gate ?? NO_VERDICT };
  if (summary.cases === 0) throw new InputError(`${run.dir} holds no results.`);
  await writeRunFiles(run, summary);
  return { ...run, summary };
}

async function storedSummary({ dir, manifest }: StoredRun): Promise<Partial<Summary>> {
  const path = join(dir, SUMMARY_FILE);
  return manifest.finishedAt && existsSync(path) ? JSON.parse(await readFile(path, "utf8")) : {};
}
