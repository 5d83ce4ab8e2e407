import type { Summary } from "../../analysis/summary.js";
import { CAUSES, type Cause } from "../../diagnosis/causes.js";
import { rankedCauses } from "./findings.js";

/**
 * The causes and their counts, by how many failures mending each could recover. That is its count, unless replays
 * show that the generator fails on the right passages too.
 */
export function fixOrder(summary: Summary): [Cause, number][] {
  const causes = rankedCauses(summary);
  const ofRetrieval = (cause: Cause): boolean => CAUSES[cause].stage === "retrieval";
  const misses = causes.reduce((sum, [cause, count]) => sum + (ofRetrieval(cause) ? count : 0), 0);
  const trial = summary.replay?.rightPassages;
  if (!trial || trial.replayed < misses) return causes;
  const worth = ([cause, count]: [Cause, number]): number =>
    ofRetrieval(cause) ? Math.min(count, trial.recovered) : count;
  return causes.sort((a, b) => worth(b) - worth(a));
}
