import { join } from "node:path";
import { summarise } from "../analysis/summarise.js";
import type { Summary } from "../analysis/summary.js";
import { writeAtomically } from "../files/write-atomically.js";
import { writeReports } from "../report/write-reports.js";
import { saveManifest } from "../run/store/open-run.js";
import type { StoredRun } from "../run/stored-run.js";
import { pastCalibrations } from "./calibrate/past-calibrations.js";
import { gateRun } from "./gate/gate-run.js";
import type { PipelineSettings } from "./pipeline.js";

export const SUMMARY_FILE = "summary.json";

/** Turns a run's results into its tables, its verdict and its reports. */
export async function publishRun(run: StoredRun, settings: PipelineSettings): Promise<Summary> {
  const summary = await gateRun(run, await summarise(run, await pastCalibrations(run)), settings);
  await writeRunFiles(run, summary);
  // Last, so that a run that is killed before it has all its files can still be resumed.
  await saveManifest(run);
  return summary;
}

export async function writeRunFiles(run: StoredRun, summary: Summary): Promise<void> {
  await writeAtomically(join(run.dir, SUMMARY_FILE), `${JSON.stringify(summary, null, 2)}\n`);
  await writeReports(run, summary);
}
