import type { Ranking } from "../../retrieval/ranking.js";
import { findableLabels, rankingMetric } from "./ranking-metric.js";

/** The sum of grade / log2(rank + 1) over the first k, divided by the same for the best possible order. */
function ndcgAt(ranking: Ranking, k: number): number {
  // Built from the gains, not the labels, so that a passage that holds two quotations fills one ideal rank.
  const notFound = findableLabels(ranking).filter((label) => label.rank === undefined);
  const ideal = [...ranking.gains, ...notFound.map((label) => label.grade)].sort((a, b) => b - a);
  return discountedGain(ranking.gains, k) / discountedGain(ideal, k);
}

function discountedGain(gains: readonly number[], k: number): number {
  return gains.slice(0, k).reduce((sum, gain, index) => sum + gain / Math.log2(index + 2), 0);
}

export const ndcg = rankingMetric("ndcg", ndcgAt);
