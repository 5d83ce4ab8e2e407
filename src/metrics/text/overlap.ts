import { countEach } from "../../stats/count-each.js";

/** How many of `items` are in a list, each counted at most as often as that list holds it. */
export function clippedMatches(items: readonly string[], lists: readonly string[][]): number {
  const available = lists.map(countEach);
  let matches = 0;
  for (const [item, count] of countEach(items)) {
    matches += Math.min(count, Math.max(...available.map((counts) => counts.get(item) ?? 0)));
  }
  return matches;
}

/** The harmonic mean of precision and recall. */
export function fMeasure(shared: number, answerLength: number, referenceLength: number): number {
  return shared === 0 ? 0 : (2 * shared) / (answerLength + referenceLength);
}
