import type { Ranking } from "../../retrieval/ranking.js";
import { findableLabels, rankingMetric } from "./ranking-metric.js";
import { runningPrecision } from "./running-precision.js";

/** The mean, over all labels, of the precision at the label's rank; 0 for one that is not among the first k. */
function averagePrecisionAt(ranking: Ranking, k: number): number {
  const precisions = runningPrecision(ranking.gains.slice(0, k).map((gain) => gain > 0));
  const labels = findableLabels(ranking);
  return labels.reduce((sum, { rank }) => sum + (rank ? (precisions[rank - 1] ?? 0) : 0), 0) / labels.length;
}

export const map = rankingMetric("map", averagePrecisionAt);
