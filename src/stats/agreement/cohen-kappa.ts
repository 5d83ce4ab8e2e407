import { countEach } from "../count-each.js";
import { type Interval, wilsonInterval } from "../wilson-interval.js";
import { sum } from "./totals.js";

type Pairs = readonly (readonly [number, number])[];

/** Distances are between the labels' values, so a level that nobody used still keeps its neighbours apart. */
const DISTANCES = {
  plain: (a: number, b: number): number => Number(a !== b),
  linear: (a: number, b: number): number => Math.abs(a - b),
  quadratic: (a: number, b: number): number => (a - b) ** 2,
};

/** 1 - observed disagreement / disagreement by chance. Null when both raters only ever gave one label, the same. */
export function cohenKappa(pairs: Pairs, weights: keyof typeof DISTANCES = "plain"): number | null {
  const distance = DISTANCES[weights];
  const chance = byChance(pairs, distance);
  // One division of whole numbers, so that a kappa of exactly 0.6 does not come out just under it.
  return chance > 0 ? (chance - pairs.length * sum(pairs.map(([a, b]) => distance(a, b)))) / chance : null;
}

/**
 * A 95% interval for plain kappa: Wilson's for the share of disagreements, with chance taken as known. The usual
 * large-sample interval has no width when a few labels all agree.
 */
export function kappaInterval(pairs: Pairs): Interval | null {
  const chance = byChance(pairs, DISTANCES.plain) / pairs.length ** 2;
  if (!(chance > 0)) return null;
  const { low, high } = wilsonInterval(pairs.filter(([a, b]) => a !== b).length, pairs.length);
  return { low: Math.max(-1, 1 - high / chance), high: 1 - low / chance };
}

/** The distances from each of one rater's labels to each of the other's, summed. */
function byChance(pairs: Pairs, distance: (a: number, b: number) => number): number {
  const second = countEach(pairs.map(([, b]) => b));
  let total = 0;
  for (const [a, times] of countEach(pairs.map(([a]) => a))) {
    for (const [b, others] of second) total += times * others * distance(a, b);
  }
  return total;
}
