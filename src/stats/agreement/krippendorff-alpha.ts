import { countEach } from "../count-each.js";
import { midRanks } from "./mid-ranks.js";
import { crossDeviations, sum } from "./totals.js";

export type Level = "nominal" | "ordinal" | "interval";

/**
 * Krippendorff's alpha, from each item's labels: 1 - disagreement within items / disagreement among all labels.
 * Null when no item has two labels, or only one label was ever given.
 */
export function krippendorffAlpha(items: readonly (readonly number[])[], level: Level): number | null {
  const rated = items.filter((labels) => labels.length > 1);
  const all = rated.flat();
  if (new Set(all).size < 2) return null;
  // The ordinal distance between two labels is the interval distance between their mid-ranks.
  const position = level === "ordinal" ? midRanks(all) : (label: number): number => label;
  const disagreement = (labels: readonly number[]): number =>
    (level === "nominal" ? unequalPairs(labels) : squaredDistances(labels.map(position))) / (labels.length - 1);
  return 1 - sum(rated.map(disagreement)) / disagreement(all);
}

function unequalPairs(labels: readonly number[]): number {
  return labels.length ** 2 - sum([...countEach(labels).values()].map((count) => count ** 2));
}

function squaredDistances(values: readonly number[]): number {
  return 2 * values.length * crossDeviations(values, values);
}
