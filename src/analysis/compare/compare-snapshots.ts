import { detectableExcess } from "../../stats/detectable-excess.js";
import { ALPHA } from "../../stats/holm.js";
import { type Comparison, type Difference, PASS_RATE } from "./comparison.js";
import { metricDifferences, passRateDifferences, type SharedMetric } from "./differences.js";
import { findClusters } from "./find-clusters.js";
import { movedCases } from "./moved-cases.js";
import { type Pair, pairCases } from "./pair-cases.js";
import { incomparability, setupChanges } from "./setup-changes.js";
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
  const shared = run.run.metrics.flatMap((metric, after) => {
    const before = baseline.run.metrics.findIndex(({ name }) => name === metric.name);
    const judged = metric.judged || baseline.run.metrics[before]?.judged === true;
    return before === -1 ? [] : { ...metric, judged, before, after };
  });
  const alike = shared.filter(({ judged }) => !(judged && reason === "judge"));
  const unalike = shared.filter((metric) => !alike.includes(metric)).map(({ name }) => name);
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
    leftOut: reason && { reason, metrics: [PASS_RATE, ...unalike] },
    vanished: alike.filter((metric) => hasVanished(metric, pairs)).map(({ name }) => name),
    passRate,
    metrics: metricDifferences(pairs, alike, alongside),
    anchor: anchor && { runId: anchor.run.runId, passRate: slide },
    ...movedCases(verdictPairs),
    clusters: findClusters(verdictPairs),
    detectableDrop: detectableDrop(passRate[0], (passRate.length + slide.length) * alongside),
  };
}

function hasVanished({ before, after }: SharedMetric, pairs: Pair[]): boolean {
  return (
    pairs.some((pair) => pair.before.scores[before] !== null) &&
    pairs.every((pair) => pair.after.scores[after] === null)
  );
}

function detectableDrop(overall: Difference | undefined, tests: number): number | null {
  if (!overall) return null;
  // Noise breaks as many cases as it mends, so the smaller count is half of it.
  const noise = 2 * Math.min(overall.worsened, overall.improved);
  const drop = detectableExcess(noise, ALPHA / tests) / overall.pairs;
  return drop <= overall.before ? drop : null;
}
