import { statSync } from "node:fs";
import { basename, resolve } from "node:path";
import { readBaselineFile } from "../../analysis/compare/baseline-file.js";
import { type Snapshot, takeSnapshot } from "../../analysis/compare/snapshot.js";
import { InputError } from "../../errors.js";
import { openRun } from "../../run/store/find-runs.js";
import { isRunDir } from "../../run/store/open-run.js";
import type { StoredRun } from "../../run/stored-run.js";

/** The setting that makes the baseline follow the history. */
export const LAST_PASSING = "last-passing";

/** A finished run, or a baseline file, which has no `run`. */
export interface Baseline {
  runId: string;
  cases: number;
  erroredCases: number;
  run?: StoredRun;
  snapshot(): Promise<Snapshot>;
}

interface Place {
  out?: string;
  baseDir?: string;
  pipeline?: string;
}

/** Opens a run's folder or id, "latest", or a file that `ragtriage baseline --save` wrote. */
export async function openBaseline(name: string, place: Place): Promise<Baseline> {
  const path = resolve(place.baseDir ?? ".", name);
  const isFile = statSync(path, { throwIfNoEntry: false })?.isFile();
  if (isFile && !["run.json", "summary.json"].includes(basename(path))) {
    const snapshot = await readBaselineFile(path);
    const erroredCases = [...snapshot.cases.values()].filter(({ result }) => result === "error").length;
    return { runId: snapshot.run.runId, cases: snapshot.cases.size, erroredCases, snapshot: async () => snapshot };
  }
  if (!isFile && /\.jsonl?$/i.test(name)) {
    throw new InputError(`${path}: there is no such file. "ragtriage baseline RUN --save FILE" writes one.`);
  }
  return asBaseline(await openRun(isFile || isRunDir(path) ? path : name, place));
}

export function asBaseline(run: StoredRun): Baseline {
  const { runId, finishedAt, dataset, erroredCases = 0 } = run.manifest;
  if (!finishedAt) throw new InputError(`The run ${runId} is unfinished. "ragtriage run --resume" goes on with it.`);
  return { runId, cases: dataset.cases, erroredCases, run, snapshot: () => takeSnapshot(run) };
}
