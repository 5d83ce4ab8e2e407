import type { Ranking } from "../../retrieval/ranking.js";
import { foundWithin, rankingMetric } from "./ranking-metric.js";

/** 1 if any relevant result is among the first k (trec_eval's `success`). */
export function hitAt(ranking: Ranking, k: number): number {
  return ranking.labels.some((label) => foundWithin(label, k)) ? 1 : 0;
}

export const hit = rankingMetric("hit", hitAt);
