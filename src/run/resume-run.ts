import { InputError } from "../errors.js";
import { writeAtomically } from "../files/write-atomically.js";
import { addUsage, type Usage } from "../models/call.js";
import type { CaseResult } from "./case-result.js";
import { describeChanges } from "./describe-changes.js";
import type { Manifest } from "./manifest.js";
import { withSystemErrors } from "./seeds-from.js";
import { listRunDirs } from "./store/find-runs.js";
import { type KeptAnswers, keepAnswers } from "./store/kept-answers.js";
import { openRunDir } from "./store/open-run.js";
import { resultsPath } from "./store/read-results.js";
import type { StoredRun } from "./stored-run.js";

/** What a run has done so far. */
export interface Progress {
  done: Set<string>;
  /** Errored cases that the system did answer: only their judging is tried again. */
  answered?: KeptAnswers;
}

/** The pipeline's newest unfinished run. Its last run counts as unfinished if some of its cases errored. */
export async function findResumable(out: string, pipeline: string): Promise<StoredRun | undefined> {
  let isLast = true;
  for await (const run of newestFirst(out, pipeline)) {
    const { finishedAt, erroredCases } = run.manifest;
    if (!finishedAt || (isLast && erroredCases)) return run;
    isLast = false;
  }
  return undefined;
}

/** The pipeline's last run, but for those that scored another again. */
export async function findLast(out: string, pipeline: string): Promise<StoredRun | undefined> {
  for await (const run of newestFirst(out, pipeline)) return run;
  return undefined;
}

async function* newestFirst(out: string, pipeline: string): AsyncGenerator<StoredRun> {
  for (const dir of (await listRunDirs(out, pipeline)).reverse()) {
    const run = await openRunDir(dir);
    if (!run.manifest.rescoredFrom) yield run;
  }
}

/** Of all stages. A spending cap needs every price, so an unknown one does not arise where this is used. */
export function costOf(usage: Record<string, Usage> = {}): number {
  return Object.values(usage).reduce((sum, { cost }) => sum + (cost ?? 0), 0);
}

export async function costSoFar(run: StoredRun): Promise<number> {
  let spent = costOf(run.manifest.abandonedUsage);
  for await (const { usage } of run.results()) spent += costOf(usage);
  return spent;
}

/** Half a run under one pipeline and half under another would be a number that means nothing. */
export function refuseIfChanged(before: Manifest, now: Manifest): void {
  const changes = describeChanges(before, now);
  if (changes.length === 0) return;
  throw new InputError(
    `The run ${before.runId} cannot be resumed, since ${changes.join(" and ")} changed. ` +
      "Undo that, or leave out --resume to start a new run. The judge cache still saves what was paid for.",
  );
}

/** Takes a torn last line and the errored cases out of the results, so that each case ends up there exactly once. */
export async function pruneResults(run: StoredRun): Promise<Progress> {
  async function* answered(): AsyncGenerator<CaseResult> {
    for await (const result of run.results()) {
      const earlier = withSystemErrors(result, run.manifest);
      if (result.errors && !earlier.errors) yield earlier;
    }
  }
  const progress: Progress = { done: new Set(), answered: await keepAnswers(run.dir, answered()) };
  async function* soundLines(): AsyncGenerator<string> {
    for await (const result of run.results()) {
      if (result.errors) {
        abandonUsage(run.manifest, Object.entries(result.usage ?? {}));
      } else if (!progress.done.has(result.id)) {
        progress.done.add(result.id);
        yield `${JSON.stringify(result)}\n`;
      }
    }
  }
  await writeAtomically(resultsPath(run.dir), soundLines());
  return progress;
}

/** Money that was spent on an attempt still counts, though the attempt has no line in the results. */
export function abandonUsage(manifest: Manifest, usage: Iterable<[string, Usage]>): void {
  for (const [stage, used] of usage) {
    manifest.abandonedUsage = { ...manifest.abandonedUsage, [stage]: addUsage(manifest.abandonedUsage?.[stage], used) };
  }
}
