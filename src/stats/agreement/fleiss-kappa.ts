import { countEach } from "../count-each.js";
import { mean, sum } from "./totals.js";

/**
 * Fleiss's kappa, from each item's labels. Items may have different numbers of raters: each item with two or more
 * weighs the same. Null when there is no such item, or only one label was ever given.
 */
export function fleissKappa(items: readonly (readonly number[])[]): number | null {
  const rated = items.filter((labels) => labels.length > 1);
  const shares = new Map<number, number>();
  const agreements = rated.map((labels) => {
    let agreeing = 0;
    for (const [label, count] of countEach(labels)) {
      shares.set(label, (shares.get(label) ?? 0) + count / labels.length / rated.length);
      agreeing += count * (count - 1);
    }
    return agreeing / (labels.length * (labels.length - 1));
  });
  if (shares.size < 2) return null;
  const chance = sum([...shares.values()].map((share) => share ** 2));
  return (mean(agreements) - chance) / (1 - chance);
}
