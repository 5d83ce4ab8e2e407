import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { writeAtomically } from "../../files/write-atomically.js";
import { listRunDirs, pipelineDir } from "../../run/store/find-runs.js";
import { openRunDir } from "../../run/store/open-run.js";
import { identityOf } from "../compare/snapshot.js";
import type { GroupSummary, Summary } from "../summary.js";
import type { PastRun, Scores } from "./past-run.js";

const ACCEPTED = "accepted-run.txt";

/** A pipeline's finished runs, oldest first. It reads no results, so a year of nights is quick. */
export async function readHistory(out: string, pipeline: string): Promise<PastRun[]> {
  const accepted = await readFile(join(pipelineDir(out, pipeline), ACCEPTED), "utf8").catch(() => "");
  const history: PastRun[] = [];
  for (const dir of await listRunDirs(out, pipeline)) {
    // One damaged folder must not stop every later night.
    const past = await readPastRun(dir, accepted.trim()).catch(() => undefined);
    if (past) history.push(past);
  }
  return history;
}

/** The ids of the runs that were stopped, as by an outage, or are still going. Oldest first. */
export async function readUnfinished(out: string, pipeline: string): Promise<string[]> {
  const ids: string[] = [];
  for (const dir of await listRunDirs(out, pipeline)) {
    const run = await openRunDir(dir).catch(() => undefined);
    if (run && !run.manifest.finishedAt) ids.push(run.manifest.runId);
  }
  return ids;
}

/** `dir` is the pipeline's folder of runs. */
export function markAccepted(dir: string, runId: string): Promise<void> {
  return writeAtomically(join(dir, ACCEPTED), `${runId}\n`);
}

export async function readSummary(dir: string): Promise<Summary> {
  return JSON.parse(await readFile(join(dir, "summary.json"), "utf8"));
}

async function readPastRun(path: string, accepted: string): Promise<PastRun | undefined> {
  const { dir, manifest } = await openRunDir(path);
  // Old answers that were scored again are no new night, unless the user makes them the baseline.
  if (!manifest.finishedAt || (manifest.rescoredFrom && manifest.runId !== accepted)) return undefined;
  const summary = await readSummary(dir);
  const { comparison } = summary;
  const categories = Object.entries(summary.categories).map(([name, group]) => [name, scoresOf(group)]);
  return {
    ...identityOf(manifest),
    ...scoresOf(summary),
    dir,
    startedAt: manifest.startedAt,
    language: manifest.language,
    status: summary.gate.status,
    rules: summary.gate.rules,
    categories: Object.fromEntries(categories),
    comparedWith: [comparison?.baselineId, comparison?.anchor?.runId].flatMap((id) => id ?? []),
    unconfirmed: comparison?.repeat?.confirmed === false,
    accepted: manifest.runId === accepted,
  };
}

function scoresOf({ cases, passRate, pass, metrics }: GroupSummary): Scores {
  return { cases, passRate, pass, means: metrics };
}
