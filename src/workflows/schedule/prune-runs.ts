import { rm } from "node:fs/promises";
import { basename } from "node:path";
import type { PastRun } from "../../analysis/history/past-run.js";
import { runsToPrune } from "../../analysis/history/runs-to-prune.js";
import { listRunDirs } from "../../run/store/find-runs.js";
import { openRunDir } from "../../run/store/open-run.js";
import type { PipelineSettings } from "../pipeline.js";

/** Deletes what `schedule.keep` does not cover, unfinished runs among them, and gives the history that is left. */
export async function pruneRuns(settings: PipelineSettings, name: string, history: PastRun[]): Promise<PastRun[]> {
  const { keep } = settings.schedule;
  if (keep === undefined) return history;
  // A setting names a run by its id, its folder or a file in that folder.
  const pinned = [settings.baseline, settings.anchor].flatMap((setting) => setting?.split(/[\\/]/) ?? []);
  const old = new Set(runsToPrune(history, keep, pinned));
  for (const { dir } of old) await rm(dir, { recursive: true, force: true });
  const oldestKept = history.at(-keep)?.runId ?? "";
  for (const dir of await listRunDirs(settings.out, name)) {
    const run = basename(dir) < oldestKept && (await openRunDir(dir).catch(() => undefined));
    if (run && !run.manifest.finishedAt) await rm(dir, { recursive: true, force: true });
  }
  return history.filter((run) => !old.has(run));
}
