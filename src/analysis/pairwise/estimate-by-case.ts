import { meanInterval } from "../../stats/mean-interval.js";
import type { Estimate, Judgement } from "./pairwise-result.js";

/** What run a earned: 1 for a win, a half for a tie. An error earns neither side anything. */
export function pointsOf({ verdict }: Pick<Judgement, "verdict">): number | undefined {
  return { a: 1, tie: 0.5, b: 0, error: undefined }[verdict.outcome];
}

/** The mean of values from 0 to 1. Comparisons of one case share its answers, so each case counts once. */
export function estimateByCase<Item extends { id: string }>(
  items: readonly Item[],
  measure: (item: Item) => number | undefined,
): Estimate | null {
  const byCase = new Map<string, { sum: number; count: number }>();
  for (const item of items) {
    const value = measure(item);
    if (value === undefined) continue;
    const { sum = 0, count = 0 } = byCase.get(item.id) ?? {};
    byCase.set(item.id, { sum: sum + value, count: count + 1 });
  }
  const means = Array.from(byCase.values(), ({ sum, count }) => sum / count);
  if (means.length === 0) return null;
  return {
    mean: means.reduce((sum, mean) => sum + mean, 0) / means.length,
    ...meanInterval(means),
    cases: means.length,
  };
}
