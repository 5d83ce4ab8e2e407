import { detectableExcess } from "../../stats/detectable-excess.js";
import { ALPHA } from "../../stats/holm.js";
import { mcnemar } from "../../stats/mcnemar.js";
import { type Comparison, type Difference, PASS_RATE } from "./comparison.js";
import { metricDifferences, passRateDifferences, type SharedMetric } from "./differences.js";
import { findClusters } from "./find-clusters.js";
import { movedCases } from "./moved-cases.js";
import { type Pair, pairCases } from "./pair-cases.js";
import { incomparability, setupChanges } from "./setup-changes.js";
import { shareMetrics } from "./share-metrics.js";
import type { Snapshot } from "./snapshot.js";

interface CompareOptions {
  anchor?: Snapshot;
  /** How many runs are being compared with this baseline. They share the 5%. */
  alongside?: number;
}

export function compareSnapshots(baseline: Snapshot, run: Snapshot, options: CompareOptions = {}): Comparison {
  const { alongside = 1 } = options;
  const { pairs, dataset } = pairCases(baseline, run);
  const reason = incomparability(baseline.run, run.run);
  const { alike, unalike, unshared } = shareMetrics(baseline.run, run.run, reason === "judge");
  const leftOut = [...(reason ? [PASS_RATE] : []), ...unalike];
  const verdictPairs = reason ? [] : pairs;
  const anchor = [options.anchor].find(
    (each) => each && each.run.runId !== baseline.run.runId && !incomparability(each.run, run.run),
  );
  const anchorPairs = anchor ? pairCases(anchor, run).pairs : [];
  const [passRate = [], slide = []] = passRateDifferences([verdictPairs, anchorPairs], alongside);
  return {
    runId: run.run.runId,
    baselineId: baseline.run.runId,
    paired: pairs.length,
    dataset,
    setup: setupChanges(baseline.run, run.run),
    leftOut: leftOut.length > 0 ? { reason: reason ?? "checks", metrics: leftOut } : undefined,
    unshared: unshared.length > 0 ? unshared : undefined,
    dwindled: alike.filter((metric) => hasDwindled(metric, pairs, alike.length)).map(({ name }) => name),
    passRate,
    metrics: metricDifferences(pairs, alike, alongside),
    anchor: anchor && { runId: anchor.run.runId, passRate: slide },
    ...movedCases(verdictPairs),
    clusters: findClusters(verdictPairs),
    detectableDrop: detectableDrop(passRate[0], (passRate.length + slide.length) * alongside),
  };
}

/** A mean can rise just because its hard cases dropped out, as recall does when their documents leave the corpus. */
function hasDwindled(metric: SharedMetric, pairs: Pair[], metrics: number): boolean {
  const counts = { lost: 0, gained: 0 };
  for (const { before, after } of pairs) {
    if (before.result === "error" || after.result === "error") continue;
    const [had, has] = [before.scores[metric.before] !== null, after.scores[metric.after] !== null];
    if (had !== has) counts[had ? "lost" : "gained"]++;
  }
  return mcnemar(counts.lost, counts.gained) * metrics <= ALPHA;
}

function detectableDrop(overall: Difference | undefined, tests: number): number | null {
  if (!overall) return null;
  // Noise breaks as many cases as it mends, so the smaller count is half of it.
  const noise = 2 * Math.min(overall.worsened, overall.improved);
  const drop = detectableExcess(noise, ALPHA / tests) / overall.pairs;
  return drop <= overall.before ? drop : null;
}
