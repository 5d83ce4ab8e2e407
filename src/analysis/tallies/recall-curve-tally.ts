import { hitAt } from "../../metrics/ranking/hit.js";
import { findableLabels } from "../../metrics/ranking/ranking-metric.js";
import { recallAt } from "../../metrics/ranking/recall.js";
import type { Tally } from "./tally.js";

const DEPTHS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 15, 20, 30, 50, 75, 100, 200, 500, 1000];

export function recallCurveTally(k: number): Tally<"recallByK"> {
  const points = [...new Set([...DEPTHS, k])].sort((a, b) => a - b).map((depth) => ({ k: depth, recall: 0, hit: 0 }));
  let cases = 0;
  let deepest = 0;
  return {
    add({ evidence: { ranking } }) {
      if (!ranking || findableLabels(ranking).length === 0) return;
      cases++;
      deepest = Math.max(deepest, ranking.gains.length);
      for (const point of points) {
        point.recall += recallAt(ranking, point.k);
        point.hit += hitAt(ranking, point.k);
      }
    },
    finish: () => ({
      recallByK: points
        .filter((point) => point.k <= deepest)
        .map((point) => ({ k: point.k, recall: point.recall / cases, hit: point.hit / cases })),
    }),
  };
}
