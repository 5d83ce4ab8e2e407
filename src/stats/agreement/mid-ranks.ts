import { countEach } from "../count-each.js";

/** Gives each of the values its rank among them, from 1. Equal values share the mean of their ranks. */
export function midRanks(values: readonly number[]): (value: number) => number {
  const ranks = new Map<number, number>();
  let below = 0;
  for (const [value, count] of [...countEach(values)].sort(([a], [b]) => a - b)) {
    ranks.set(value, below + (count + 1) / 2);
    below += count;
  }
  return (value) => ranks.get(value) ?? Number.NaN;
}
