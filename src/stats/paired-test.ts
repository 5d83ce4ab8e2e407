import { ALPHA } from "./holm.js";
import { incompleteBeta } from "./incomplete-beta.js";
import { mcnemar } from "./mcnemar.js";
import { meanAndDeviation } from "./mean-and-deviation.js";
import { ROUNDING } from "./rounding.js";
import type { Interval } from "./wilson-interval.js";

/** Up to this many pairs that moved, Student's t cannot be trusted, and every pattern of signs can be tried. */
const FEW = 14;

/**
 * The two-sided p-value that paired differences have a mean of zero: McNemar's exact test when all moves are of one
 * size, the exact sign-flip test when few pairs moved, and otherwise the paired t test.
 */
export function pairedTest(differences: readonly number[]): number {
  const moves = differences.filter((difference) => difference !== 0);
  if (moves.every((move) => Math.abs(Math.abs(move) - Math.abs(moves[0] ?? 0)) < ROUNDING)) {
    const ups = moves.filter((move) => move > 0).length;
    const downs = moves.length - ups;
    return Math.min(1, 2 * mcnemar(Math.max(ups, downs), Math.min(ups, downs)));
  }
  if (moves.length <= FEW) return signFlipTest(moves);
  const { mean, deviation } = meanAndDeviation(differences);
  return tTails((mean / deviation) * Math.sqrt(differences.length), differences.length - 1);
}

/**
 * Student's 95% interval for the mean of differences between -1 and 1. Where it would be too narrow or of no width,
 * because few pairs moved or all moved alike, a pair that moved fully each way is added, as Bonett and Price do.
 */
export function pairedInterval(differences: readonly number[]): Interval {
  const moved = differences.filter((difference) => difference !== 0).length;
  const trusted = moved > FEW && meanAndDeviation(differences).deviation > ROUNDING;
  const values = trusted ? differences : [...differences, -1, 1];
  const { mean, deviation } = meanAndDeviation(values);
  const reach = (criticalT(values.length - 1) * deviation) / Math.sqrt(values.length);
  return { low: Math.max(-1, mean - reach), high: Math.min(1, mean + reach) };
}

function signFlipTest(moves: number[]): number {
  const observed = Math.abs(moves.reduce((sum, move) => sum + move)) - ROUNDING;
  const asExtreme = (index: number, sum: number): number => {
    const move = moves[index];
    if (move === undefined) return Math.abs(sum) >= observed ? 1 : 0;
    return (asExtreme(index + 1, sum + move) + asExtreme(index + 1, sum - move)) / 2;
  };
  return asExtreme(0, 0);
}

function tTails(t: number, degrees: number): number {
  return incompleteBeta(degrees / (degrees + t * t), degrees / 2, 0.5);
}

function criticalT(degrees: number): number {
  let [low, high] = [1.9, 13];
  while (high - low > 1e-11) {
    const middle = (low + high) / 2;
    if (tTails(middle, degrees) > ALPHA) low = middle;
    else high = middle;
  }
  return high;
}
