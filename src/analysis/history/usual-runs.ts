import { incomparability } from "../compare/setup-changes.js";
import type { RunIdentity } from "../compare/snapshot.js";
import { normalRuns, type PastRun } from "./past-run.js";

/** The passing runs whose means can be set beside this run's without pairing: the same cases, judge and checks. */
export function usualRuns(history: PastRun[], run: RunIdentity): PastRun[] {
  return normalRuns(history).filter(
    (past) => past.fingerprints.dataset === run.fingerprints.dataset && !incomparability(past, run),
  );
}
