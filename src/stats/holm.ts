/** The chance of any false alarm that a family of tests is allowed. */
export const ALPHA = 0.05;

/** Holm's adjusted p-values, in the order given. They hold however the tests depend on each other. */
export function holm(pValues: readonly number[]): number[] {
  const adjusted = [...pValues];
  let highest = 0;
  for (const [rank, [index, p]] of [...pValues.entries()].sort((a, b) => a[1] - b[1]).entries()) {
    highest = Math.max(highest, Math.min(1, p * (pValues.length - rank)));
    adjusted[index] = highest;
  }
  return adjusted;
}
