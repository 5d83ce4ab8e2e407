import type { Ranking } from "../../retrieval/ranking.js";
import { rankingMetric } from "./ranking-metric.js";

/** Relevant results among the first k / k, even if fewer than k came back. */
function precisionAt({ gains }: Ranking, k: number): number {
  return gains.slice(0, k).filter((gain) => gain > 0).length / k;
}

export const precision = rankingMetric("precision", precisionAt);
