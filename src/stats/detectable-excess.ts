import { mcnemar } from "./mcnemar.js";

const POWER = 0.8;

/**
 * How many pairs must move one way, on top of `noise` pairs that move either way at random, for McNemar's one-sided
 * test at level `alpha` to notice four times in five.
 */
export function detectableExcess(noise: number, alpha: number): number {
  // Four times in five, no more than this many of the noisy pairs move the other way.
  let against = Math.floor(noise / 2);
  while (against < noise && mcnemar(against + 1, noise - against - 1) > 1 - POWER) against++;
  let excess = 1;
  while (mcnemar(noise - against + excess, against) > alpha) excess++;
  return excess;
}
