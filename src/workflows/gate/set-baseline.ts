import { existsSync } from "node:fs";
import { mkdir, rm } from "node:fs/promises";
import { dirname } from "node:path";
import { readBaselineFile, writeBaselineFile } from "../../analysis/compare/baseline-file.js";
import { takeSnapshot } from "../../analysis/compare/snapshot.js";
import { outageFinding } from "../../analysis/gate/outage-finding.js";
import { markAccepted } from "../../analysis/history/read-history.js";
import { InputError } from "../../errors.js";
import { openRun } from "../../run/store/find-runs.js";
import type { StoredRun } from "../../run/stored-run.js";
import { driftSamplePath } from "../schedule/check-drift.js";
import { asBaseline } from "./open-baseline.js";

/** Declares a run the new normal: later runs are compared with nothing older, and the judge is sampled anew. */
export async function acceptRun(name: string, out?: string): Promise<StoredRun> {
  const run = await openSoundRun(name, out);
  await markAccepted(dirname(run.dir), run.manifest.runId);
  await rm(driftSamplePath(run), { force: true });
  return run;
}

/** Writes a run's verdicts and scores, and none of its text, to a file that can be committed. */
export async function saveBaseline(name: string, path: string, out?: string): Promise<StoredRun> {
  const run = await openSoundRun(name, out);
  if (existsSync(path)) {
    await readBaselineFile(path).catch(() => {
      throw new InputError(`${path} exists and is not a baseline file. Name another file, or delete it.`);
    });
  }
  await mkdir(dirname(path), { recursive: true });
  await writeBaselineFile(path, await takeSnapshot(run));
  return run;
}

async function openSoundRun(name: string, out?: string): Promise<StoredRun> {
  const run = await openRun(name, { out });
  const { erroredCases, cases, runId } = asBaseline(run);
  const outage = outageFinding(erroredCases, cases, runId);
  if (outage) throw new InputError(`${outage.message.en} It cannot be a baseline.`);
  return run;
}
