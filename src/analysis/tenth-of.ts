/** Which tenth of 0 to 1 a score falls in, from 0 to 9. The nudge keeps 0.1 + 0.2 and 0.7 in their own tenths. */
export function tenthOf(value: number): number {
  return Math.min(9, Math.floor(value * 10 + 1e-9));
}
