import type { Ranking } from "../../retrieval/ranking.js";
import { share } from "../../stats/share.js";
import { findableLabels, foundWithin, rankingMetric } from "./ranking-metric.js";

/** Labels found among the first k / labels. */
export function recallAt(ranking: Ranking, k: number): number {
  return share(findableLabels(ranking), (label) => foundWithin(label, k));
}

export const recall = rankingMetric("recall", recallAt);
