import type { Ranking } from "../../retrieval/ranking.js";
import { rankingMetric } from "./ranking-metric.js";

/** 1 / the rank of the first relevant result, or 0 if it is not among the first k. */
function reciprocalRankAt({ gains }: Ranking, k: number): number {
  const rank = gains.findIndex((gain) => gain > 0) + 1;
  return rank > 0 && rank <= k ? 1 / rank : 0;
}

export const mrr = rankingMetric("mrr", reciprocalRankAt);
