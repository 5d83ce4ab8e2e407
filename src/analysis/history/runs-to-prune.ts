import { normalRuns, type PastRun } from "./past-run.js";

/**
 * The runs older than the newest `keep` that nothing rests on. These always stay: a pinned or accepted run, the last
 * passing run, the first one (the anchor), and the baseline and anchor of each of the newest `keep`.
 */
export function runsToPrune(history: PastRun[], keep: number, pinned: string[]): PastRun[] {
  const normal = normalRuns(history);
  const needed = new Set([
    ...pinned,
    normal[0]?.runId,
    normal.at(-1)?.runId,
    ...history.slice(-keep).flatMap(({ comparedWith }) => comparedWith),
  ]);
  return history.slice(0, -keep).filter(({ runId, accepted }) => !accepted && !needed.has(runId));
}
